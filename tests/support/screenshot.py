"""A picture of one page of a built site, such as the README's.

python tests/support/screenshot.py site docs/screenshot.png --page records/RECORD_ID/
"""

import argparse
import sys
from pathlib import Path


from browser import chromium, served


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder that `gatebook build` wrote")
    parser.add_argument("picture", type=Path)
    parser.add_argument("--page", default="", help="its URL from the site's root; default: the home page")
    parser.add_argument("--width", type=int, default=1280)
    parser.add_argument("--height", type=int, default=900)
    parser.add_argument("--dark", action="store_true")
    args = parser.parse_args()
    with served(args.site) as root, chromium() as browser:
        page = browser.new_page(
            viewport={"width": args.width, "height": args.height},
            color_scheme="dark" if args.dark else "light",
            device_scale_factor=1.5,
        )
        response = page.goto(root + args.page, wait_until="networkidle")
        if not response.ok:
            sys.exit(f"{args.site} has no page {args.page!r}.")
        page.screenshot(path=args.picture, animations="disabled")


if __name__ == "__main__":
    main()
