// The list of search results. Its classes are Material's, so that it looks like the theme's own.
(() => {
  const { element } = gatebook
  const PAGE = 6, BATCH = 20, BATCHES = 3 // results shown, records read at once, and batches read for them
  const HITS_IN_A_RECORD = 4, TEASER = 240, SHORT = 30
  const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`
  const badge = flag => flag && [element("span", { className: `gb-badge gb-${flag}` }, flag), " "]

  function marked(text, { terms, fold }) {
    const escaped = [...terms].sort((a, b) => b.length - a.length).map(term => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    let at = 0
    return fold(text).split(new RegExp(`(${escaped.join("|")})`)).map((piece, n) => {
      const shown = text.slice(at, (at += piece.length))
      return n % 2 ? element("mark", {}, shown) : shown
    })
  }

  function teaser(text, search) {
    const first = Math.min(...search.terms.map(term => search.fold(text).indexOf(term)).filter(at => at >= 0), text.length)
    const late = text.length > TEASER && first > TEASER / 2 && first < text.length
    const from = late ? Math.min(first, text.indexOf(" ", first - TEASER / 4) + 1 || first) : 0
    return marked((from ? "… " : "") + text.slice(from, from + TEASER) + (from + TEASER < text.length ? " …" : ""), search)
  }

  function link({ record, part, sentence, at }, ...content) {
    const href = new URL(record.url, gatebook.root)
    if (part) href.hash = part.anchor
    if (at) href.searchParams.set("find", [...sentence.text].slice(0, 120).join(""))
    const article = element("article", { className: "md-search-result__article md-typeset" }, ...content)
    return element("a", { href, className: "md-search-result__link" }, article)
  }

  function shownHit(hit, search, heading = hit.part.heading) {
    const { text = "", flag, why } = hit.sentence ?? {}
    // A table's cell says little without its neighbours.
    const around = text.length < SHORT ? hit.part.sentences.slice(Math.max(hit.at - 2, 0), hit.at + 3) : [hit.sentence]
    return link(
      hit,
      element("h2", {}, badge(flag), marked(heading, search)),
      element("p", {}, teaser(around.map(each => each.text).join(" · "), search)),
      why && element("p", { className: "gb-why" }, why),
    )
  }

  function shownRecord([record, { hits, copies }], search) {
    const named = hits.some(hit => !hit.part), parts = hits.filter(hit => hit.part).slice(0, HITS_IN_A_RECORD)
    const others = new Set(copies.map(hit => hit.record)).size
    const title = link(
      hits[0], // which Enter opens
      element("h1", {}, badge(record.flag), marked(record.title, search)),
      named && element("p", {}, teaser(record.names, search)),
      named && record.why && element("p", { className: "gb-why" }, record.why),
    )
    const folded = others && element(
      "details",
      { className: "md-search-result__more" },
      element("summary", {}, element("div", {}, `The same words in ${search.left ? "at least " : ""}${count(others, "other record")}`)),
      copies.map(hit => shownHit(hit, search, hit.record.title)),
    )
    return element("li", { className: "md-search-result__item" }, title, parts.map(hit => shownHit(hit, search)), folded)
  }

  // By record, best first. A sentence that several records share is shown once, where it ranks highest.
  function grouped(hits) {
    const groups = new Map(), first = new Map()
    for (const hit of hits.toSorted((a, b) => b.score - a.score)) {
      const text = hit.sentence?.text ?? "", holder = first.get(text)
      if (holder && holder !== hit.record) groups.get(holder).copies.push(hit)
      else {
        if (!groups.has(hit.record)) groups.set(hit.record, { hits: [], copies: [] })
        groups.get(hit.record).hits.push(hit)
        if (text.length >= SHORT / 2) first.set(text, hit.record)
      }
    }
    return [...groups]
  }

  // Shows in `box` the records that match what is typed in `input`. `kept` is told the query and how many are wanted.
  gatebook.showResults = (input, box, atFirst = 0, kept = () => {}) => {
    let current
    async function update() {
      const query = input.value.trim()
      if (query === current?.query) return
      const mine = (current = { query }), hits = []
      let search, wanted = 0
      async function more(step = PAGE) {
        kept(query, wanted += step)
        for (let batch = 0; batch < BATCHES * step / PAGE && current === mine; batch++) {
          const enough = batch && grouped(hits).length >= wanted
          if (enough || (batch && !search.left)) break
          hits.push(...await search.read(BATCH))
          if (current === mine) show()
        }
      }
      function show() {
        const groups = grouped(hits), goesOn = search.left || groups.length > wanted
        box.replaceChildren(
          element("ol", { className: "md-search-result__list" }, groups.slice(0, wanted).map(group => shownRecord(group, search))),
          goesOn ? element("button", { type: "button", className: "gb-more", onclick: () => more().catch(fail) }, "More records") : "",
        )
        box.dataset.found = groups.length ? "some" : query && !goesOn ? "none" : ""
        gatebook.mendLinks(box)
      }
      function fail(error) {
        if (current === mine) box.replaceChildren(element("p", { className: "gb-why" }, `Records were not searched: ${error.message}`))
      }
      await gatebook.search(query).then(found => { search = found; return more(Math.max(PAGE, atFirst)) }).catch(fail)
      atFirst = 0
    }
    for (const event of ["input", "focus", "keyup"]) input.addEventListener(event, update)
    input.form?.addEventListener("reset", () => setTimeout(update))
    return update()
  }

  gatebook.onEachPage(() => {
    const form = document.querySelector(".gb-search[hidden]")
    if (!form) return
    form.hidden = false
    const given = new URLSearchParams(location.search), input = form.querySelector("input")
    const kept = (words, hits) => gatebook.setParameters({ words, hits: words && hits > PAGE && hits })
    input.value = given.get("words") ?? ""
    gatebook.showResults(input, form.querySelector(".gb-results"), Number(given.get("hits")) || 0, kept).then(() => input.value && gatebook.resume())
  })
})()
