// What the book's scripts share, and moving about a record's page. Every page reads without scripts.
window.gatebook = (() => {
  const root = new URL("../../", document.currentScript.src)
  const fromDisk = location.protocol === "file:"
  const loads = new Map()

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

  // Material's instant navigation swaps pages without loading scripts again.
  function onEachPage(start) {
    if (window.document$) window.document$.subscribe(() => start())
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

  // The first place after `start` that reads so, whatever its markup and spacing. Notes beside it are passed over.
  function rangeOf(text, start) {
    const wanted = text.replace(/\s/g, ""), places = [], inNote = start.closest(".gb-note")
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    walker.currentNode = start
    for (let seen = "", node; (node = walker.nextNode());) {
      if (node.parentElement.closest(".gb-note") !== inNote) continue
      for (const { 0: character, index } of node.data.matchAll(/\S/g)) { seen += character; places.push([node, index]) }
      const at = seen.indexOf(wanted, Math.max(0, seen.length - node.length - wanted.length))
      if (at >= 0) {
        const range = new Range(), [last, offset] = places[at + wanted.length - 1]
        range.setStart(...places[at])
        range.setEnd(last, offset + 1)
        return range
      }
    }
  }

  function unfold(target) {
    target.closest(".gb-fold")?.querySelector("details")?.setAttribute("open", "")
    for (let fold = target; (fold = fold.parentElement.closest("details"));) fold.open = true
  }

  // Show what the URL points at: its anchor, or with `?find=` the sentence that search found after it.
  function reveal() {
    const target = document.getElementById("record") && document.getElementById(decodeURIComponent(location.hash.slice(1)))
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

  function start() {
    mendLinks(document)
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
  // A highlight leads to its note, as the sign after it does.
  addEventListener("click", ({ target }) => {
    const mark = !target.closest("a") && getSelection().isCollapsed && target.closest("mark.gb-mark")
    if (mark && !document.getElementById("gb-as-published")?.checked) location.hash = mark.dataset.note
  })
  onEachPage(start)
  return { root, load, element, onEachPage, mendLinks, setParameters }
})()
