// Stands in front of Material's search worker, which keeps the site's own pages. That worker builds an
// inverted index on every page load, which takes seconds at a thousand records and splits identifiers.
// Records are scanned instead: there is nothing to build, and any part of a name can be found.
(() => {
  const SETUP = 0, QUERY = 2, RESULT = 3
  const HITS_IN_A_RECORD = 4, TEASER = 240
  const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">" }
  const WORD = /[\p{L}\p{N}]/u
  const decode = html => html.replace(/&(amp|lt|gt);/g, entity => ENTITIES[entity])
  const encode = text => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;")
  const records = [] // each the record's own document, then those of its parts; newest record first
  const queries = []

  // 3 for a whole word, 2 for the start of one, 1 for anywhere else.
  function fit(text, term) {
    let best = 0
    for (let at = text.indexOf(term); at >= 0 && best < 3; at = text.indexOf(term, at + 1)) {
      const starts = !WORD.test(text[at - 1] ?? " "), ends = !WORD.test(text[at + term.length] ?? " ")
      best = Math.max(best, starts ? 2 + ends : 1)
    }
    return best
  }

  function marked(text, pattern) {
    return text.split(pattern).map((part, n) => (n % 2 ? `<mark>${encode(part)}</mark>` : encode(part))).join("")
  }

  function shown({ doc, score }, pattern) {
    const text = decode(doc.text)
    const at = text.search(pattern)
    const start = at > TEASER / 2 ? text.indexOf(" ", at - TEASER / 4) + 1 : 0
    const from = start > at && at >= 0 ? at : start
    const teaser = (from ? "… " : "") + text.slice(from, from + TEASER) + (from + TEASER < text.length ? " …" : "")
    const [, flag, title] = decode(doc.title).match(/^(?:\[(retracted|superseded|corrected|concern|undone)\] )?(.*)$/s)
    return {
      location: doc.location,
      title: (flag ? `<span class="gb-badge gb-${flag}">${flag}</span> ` : "") + marked(title, pattern),
      text: `<p>${marked(teaser, pattern)}</p>` + (doc.why ? `<p class="gb-why">${doc.why}</p>` : ""),
      score,
      terms: {},
    }
  }

  // A part is a hit if it holds some of the terms, and its record's own document holds the others.
  function hits(docs, terms) {
    const phrase = terms.join(" ")
    const fits = docs.map(doc => {
      doc.folded ??= decode(`${doc.title} ${doc.text}`).toLowerCase()
      return terms.map(term => fit(doc.folded, term))
    })
    return docs.flatMap((doc, n) => {
      if (!fits[n].some(Boolean) || !terms.every((_, t) => fits[n][t] || fits[0][t])) return []
      const score = fits[n].reduce((sum, own, t) => sum + (own || fits[0][t] / 2), 0)
      return [{ doc, score: score + (terms.length > 1 && doc.folded.includes(phrase) ? 3 : 0) }]
    }).sort((a, b) => b.score - a.score)
  }

  function search(query) {
    const words = query.toLowerCase().replace(/["“”`*]/g, "").split(/\s+/)
    const terms = words.filter(Boolean)
    if (!terms.length) return []
    const pattern = new RegExp(`(${terms.map(term => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, "i")
    return records
      .map(docs => [docs[0], hits(docs, terms).slice(0, HITS_IN_A_RECORD)])
      .filter(([, found]) => found.length)
      .sort(([, a], [, b]) => b[0].score - a[0].score)
      .map(([record, found]) => {
        if (!found.some(hit => hit.doc === record)) found.push({ doc: record, score: 0 })
        return found.map(hit => shown(hit, pattern))
      })
  }

  // Pages with the query in a heading come first, then records, then the other pages.
  function merged(pages, found) {
    const named = ([best]) => best.title.includes("<mark>") && Object.values(best.terms).every(Boolean)
    const first = pages.filter(named).slice(0, 2)
    const groups = [...first, ...found, ...pages.filter(group => !first.includes(group))]
    groups.forEach((group, rank) => {
      const best = group[0].score || 1 // Enter opens the result with the highest score
      for (const item of group) item.score = groups.length - rank + item.score / best / 2
    })
    return groups
  }

  addEventListener("message", ({ data: { type, data } }) => {
    if (type === QUERY) queries.push(data)
    if (type !== SETUP) return
    for (const doc of data.docs.splice(data.config.gatebook_from ?? Infinity)) {
      if (doc.location.includes("#")) records.at(-1).push(doc)
      else records.push([doc])
    }
  })

  const reply = self.postMessage.bind(self)
  self.postMessage = message => {
    if (message.type === RESULT) message.data.items = merged(message.data.items, search(queries.shift()))
    reply(message)
  }
})();
