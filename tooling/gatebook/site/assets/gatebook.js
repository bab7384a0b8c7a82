// What the book's scripts share, and moving about a record's page. Every page reads without scripts.
window.gatebook = (() => {
  const root = new URL("../../", document.currentScript.src)
  const fromDisk = location.protocol === "file:"
  const loads = new Map()
  const ADDED = `ins.gb-now, .gb-added, .gb-margin, .gb-note, .gb-item-note, .gb-hidden, .gb-missing, .markdown-alert-title,
    sup > a[href*="fn-"], .gb-footnote > a:first-child`

  // The data of a file that `data_file` wrote.
  function load(path) {
    if (!loads.has(path)) {
      loads.set(path, new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), { src: new URL(path, root) })
        script.onload = () => { resolve(script.data); script.remove() }
        script.onerror = () => { loads.delete(path); reject(new Error(`${path} could not be loaded.`)); script.remove() }
        document.head.append(script)
      }))
    }
    return loads.get(path)
  }

  function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties)
    made.append(...children.flat().filter(Boolean))
    return made
  }

  // Material's instant navigation swaps pages without loading scripts again. From disk it announces none.
  function onEachPage(start) {
    if (window.document$ && !fromDisk) window.document$.subscribe(() => start())
    else start()
  }

  // With no server, a link to a folder would show its files.
  function mendLinks(within) {
    for (const link of fromDisk ? within.querySelectorAll("a") : []) {
      const name = link.hasAttribute("href") ? "href" : "xlink:href", given = link.getAttribute(name)
      const url = given && !given.startsWith("#") && URL.canParse(given, location) && new URL(given, location)
      if (url?.protocol === "file:" && url.pathname.endsWith("/")) {
        url.pathname += "index.html"
        link.setAttribute(name, url)
      }
    }
  }

  function setParameters(changes) {
    const url = new URL(location)
    for (const [name, value] of Object.entries(changes)) {
      if (value) url.searchParams.set(name, value)
      else url.searchParams.delete(name)
    }
    history.replaceState(history.state, "", url)
  }

  // The stored words of a passage, without what the page adds, and each character's node and offset.
  function wordsOf(passage) {
    const accepted = node => node.nodeType === Node.TEXT_NODE ? !node.parentElement.closest("math") : node.matches("math, br")
    const filter = node => node.matches?.(ADDED) ? NodeFilter.FILTER_REJECT : accepted(node) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP
    const walker = document.createTreeWalker(passage, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, filter), places = []
    let text = ""
    for (let node, block; (node = walker.nextNode());) {
      const words = node.data ?? node.getAttribute("alttext") ?? " "
      if (block !== (block = node.parentElement.closest("td, th, dt, dd, li, p, div")) && text) { text += " "; places.push(places.at(-1)) }
      for (let at = 0; at < words.length; at++) places.push([node, at])
      text += words
    }
    return { text, places }
  }

  // The first place in the text at this anchor that reads so, whatever its markup and spacing.
  function rangeOf(sought, target) {
    const address = target.id.replaceAll("--", "/"), spaced = new RegExp([...sought.replace(/[\s`]/g, "")].map(each => each.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")).join("[\\s`]*"))
    const passages = [...target.querySelectorAll("[data-at]"), ...document.querySelectorAll("[data-at]")]
    for (const passage of passages.filter(each => `${each.dataset.at}/`.startsWith(`${address}/`))) {
      const { text, places } = wordsOf(passage), found = spaced.exec(text), range = new Range()
      if (!found) continue
      const [[first, start], [last, end]] = [places[found.index], places[found.index + found[0].length - 1]]
      range.setStart(first, first.data ? start : 0)
      range.setEnd(last, last.data ? end + 1 : last.childNodes.length)
      return range
    }
  }

  // A page whose rows or charts come late is too short when Back returns to it, so it calls this once they have.
  function resume() {
    const { href, top } = JSON.parse(remembered("place") ?? "{}")
    if (href !== location.href) return
    scrollTo({ top, behavior: "instant" })
    remembered("place", "{}")
  }

  function remembered(name, value) {
    try {
      return value ? sessionStorage.setItem(`gatebook-${name}`, value) : sessionStorage.getItem(`gatebook-${name}`)
    } catch {
      return null // the browser keeps nothing for this site
    }
  }

  function unfold(target) {
    target.closest(".gb-fold")?.querySelector("details")?.setAttribute("open", "")
    for (let fold = target; (fold = fold.parentElement.closest("details"));) fold.open = true
  }

  // Show what the URL points at: its anchor, or with `?find=` the sentence that search found after it.
  function reveal() {
    CSS.highlights?.delete("gb-found")
    if (!document.getElementById("record")) return
    const parts = decodeURIComponent(location.hash.slice(1)).split("--"), target = document.getElementById(parts.join("--"))
    // A figure that is derived on demand, such as any percentile, has no place of its own: its arm or case stands in.
    while (!target && parts[0] === "case" && parts.pop()) {
      if (document.getElementById(parts.join("--"))) return location.replace(`#${parts.join("--")}`)
    }
    if (!target) return
    const published = document.getElementById("gb-as-published")
    if (published?.checked && target.closest(".gb-now")) document.getElementById("gb-as-corrected").click()
    const sought = new URLSearchParams(location.search).get("find")?.trim(), range = sought && rangeOf(sought, target)
    const shown = range ? range.startContainer.parentElement : target, folded = !target.offsetParent
    unfold(shown)
    if (range) {
      CSS.highlights?.set("gb-found", new Highlight(range))
      scrollBy({ top: range.getBoundingClientRect().top - innerHeight / 3, behavior: "instant" })
    } else if (folded || target.closest("td, .gb-pairs")) target.scrollIntoView({ block: "center", inline: "center" })
  }

  let started
  function start() {
    mendLinks(document)
    // Material swaps a page for itself at the first jump within it. If that is slow, the anchor is no longer the target.
    if (started === location.pathname && location.hash && document.getElementById("record")) location.replace(location.hash)
    started = location.pathname
    const published = document.getElementById("gb-as-published")
    if (published) {
      published.checked ||= new URLSearchParams(location.search).get("as") === "published"
      published.closest("fieldset").addEventListener("change", () => setParameters({ as: published.checked && "published" }))
    }
    reveal()
    if (location.search.includes("find=")) setTimeout(reveal, 250) // the theme scrolls to the anchor late
  }

  addEventListener("hashchange", () => { setParameters({ find: null }); reveal() })
  addEventListener("load", reveal)
  // Material's instant navigation takes a link within a page for a step back, or loses the place. It leaves one with a target alone.
  addEventListener("click", ({ target }) => {
    const link = target.closest?.("a[href]"), mark = !link && getSelection().isCollapsed && target.closest?.("mark.gb-mark")
    if (link) remembered("place", JSON.stringify({ href: location.href, top: scrollY }))
    if (link?.pathname === location.pathname && !link.target && document.getElementById("record")) {
      history.replaceState({ x: scrollX, y: scrollY }, "")
      link.target = "_self"
    }
    link?.closest(".gb-contents details")?.removeAttribute("open")
    // A highlight leads to its note, as the sign after it does.
    const signs = mark && !document.getElementById("gb-as-published")?.checked ? document.querySelectorAll("a.gb-to-note") : []
    ;[...signs].find(sign => decodeURIComponent(sign.hash) === `#${mark.dataset.note}` && mark.compareDocumentPosition(sign) & Node.DOCUMENT_POSITION_FOLLOWING)?.click()
  }, true)
  onEachPage(start)
  return { root, load, element, onEachPage, mendLinks, setParameters, wordsOf, resume }
})()
