// Finding records in the files that search/index.py describes. results.js shows what is found.
(() => {
  const PAIRS = 2 ** 16
  const MOST_WORDS = 12, MOST_SHARDS = 8 // looked up for a query, and for one word: the rest is checked on the text
  const PLAIN = { "×": "x", "’": "'", "‘": "'", "–": "-", "−": "-", "μ": "µ" }
  const WORDS = /[\u3040-\u9fff\uac00-\ud7af]|(?:(?![\u3040-\u9fff\uac00-\ud7af])[\p{L}\p{N}])+/gu
  const LETTER = /[\p{L}\p{N}]/u
  const ISSUE = /^#\d+$/, NAMED = 1000 // what a record scores for its own id
  const opened = Date.now()

  const fold = text => text.toLowerCase().replace(/[×’‘–−μ]/g, character => PLAIN[character])
  const wordsOf = text => text.match(WORDS) ?? []

  // Each without the punctuation around it, which `#975`, `_queue` and `c++` keep.
  function termsOf(query) {
    const pieces = fold(query).replace(/[`*]/g, "").split(/\s+/).filter(piece => LETTER.test(piece))
    return pieces.map(piece => piece.replace(/^[^\p{L}\p{N}#_]+|[^\p{L}\p{N}_+%]+$/gu, ""))
  }

  function crc32(text) {
    let crc = -1
    for (const byte of new TextEncoder().encode(text)) {
      crc ^= byte
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
    }
    return ~crc >>> 0
  }

  // For each record: 2 if it has this key, 1 if it has one that starts so, or if too many keys do to look.
  async function holders(index, key, exact) {
    const shardOf = key => Math.max(0, index.starts.findLastIndex(start => start <= key))
    const first = shardOf(key), count = exact ? 1 : shardOf(key + "\uffff") - first + 1
    const numbers = Array.from({ length: count > MOST_SHARDS ? 1 : count }, (_, n) => first + n)
    const shards = await Promise.all(numbers.map(n => gatebook.load(`records/search/keys/${n}.js?${index.version}`)))
    const found = new Uint8Array(index.records).fill(count > MOST_SHARDS ? 1 : 0)
    for (const [each, gaps] of shards.flat()) {
      if (each !== key && (exact || !each.startsWith(key))) continue
      let number = -1
      for (const gap of gaps.split(",")) { number += 1 + Number(gap); found[number] = Math.max(found[number], each === key ? 2 : 1) }
    }
    return found
  }

  // The records that may hold the words, best first: named by its id, in that order, in a corrected sentence, whole, newest.
  async function candidates(index, terms, words) {
    const lookUp = (keys, exact) => Promise.all(keys.map(key => holders(index, key, exact)))
    const chosen = [...new Set(words)].sort((a, b) => b.length - a.length).slice(0, MOST_WORDS)
    const pairs = words.slice(1, MOST_WORDS).map((word, n) => `~${crc32(`${words[n]} ${word}`) % PAIRS}`)
    const [plain, flagged, paired, issues, named] = await Promise.all([
      lookUp(chosen), lookUp(chosen.slice(0, 4).map(word => `!${word}`)), lookUp(pairs, true),
      lookUp(terms.filter(term => ISSUE.test(term)), true), lookUp(terms.slice(0, MOST_WORDS).map(term => `=${term}`), true),
    ])
    const whole = (word, n) => plain[chosen.indexOf(word)]?.[n] !== 1
    const ranked = []
    for (let n = 0; n < index.records; n++) {
      if (![...plain, ...issues].every(found => found[n])) continue
      // Hashes collide, so a pair counts only in a record that has both of its words.
      const inOrder = paired.filter((found, at) => found[n] && whole(words[at], n) && whole(words[at + 1], n))
      const wholeWords = chosen.filter(word => whole(word, n))
      const corrected = flagged.every(found => found[n]), first = named.some(found => found[n]) * NAMED
      ranked.push([n, first + 8 * inOrder.length / (paired.length || 1) + 2 * wholeWords.length / chosen.length + corrected])
    }
    return ranked.sort((a, b) => b[1] - a[1] || b[0] - a[0]).map(([n]) => n)
  }

  // 3 for a whole word, 2 for the start of one, 1 for anywhere else.
  function fit(text, term) {
    let best = 0
    for (let at = text.indexOf(term); at >= 0 && best < 3; at = text.indexOf(term, at + 1)) {
      const starts = !LETTER.test(text[at - 1] ?? " "), ends = !LETTER.test(text[at + term.length] ?? " ")
      best = Math.max(best, starts ? 2 + ends : 1)
    }
    return best
  }

  const has = (text, term) => ISSUE.test(term) ? new RegExp(`${term}(?![\\p{L}\\p{N}])`, "u").test(text) : text.includes(term)

  // A part is a hit if it holds some of the terms, and the record's title and names hold the others.
  // The hit is its best sentence. One with no part stands for the record itself.
  function hitsIn(record, terms) {
    const phrase = wordsOf(terms.join(" ")).join(" "), own = fold(`${record.title} ${record.names}`)
    const score = text => terms.reduce((sum, term) => sum + (fit(text, term) || fit(own, term) / 2), 0)
      + (terms.length > 1 && wordsOf(text).join(" ").includes(phrase) ? 3 : 0)
    const named = terms.some(term => [fold(record.id), record.id.slice(-6)].includes(term))
    const hits = terms.every(term => has(own, term)) ? [{ record, score: score(own) + named * NAMED }] : []
    const stands = !["retracted", "superseded"].includes(record.flag)
    for (const part of record.parts) {
      const texts = part.sentences.map(({ text }) => fold(text)), all = `${fold(part.heading)} ${texts.join(" ")}`
      if (!terms.some(term => has(all, term)) || !terms.every(term => has(all, term) || has(own, term))) continue
      const scored = part.sentences.map((sentence, at) => {
        const taken = stands && sentence.flag && sentence.flag !== "undone" && terms.some(term => texts[at].includes(term))
        return { record, part, sentence, at, score: score(texts[at]) + (taken ? 0.75 : 0) }
      })
      hits.push(scored.reduce((a, b) => (b.score > a.score ? b : a), scored[0] ?? { record, part, score: 0 }))
    }
    return hits.sort((a, b) => b.score - a.score)
  }

  // `read(count)` gives the hits in the next records, and `left` says how many are still unread.
  gatebook.search = async query => {
    const terms = termsOf(query), words = wordsOf(terms.join(" "))
    const index = words.length && await gatebook.load(`records/search/index.js?${opened}`)
    const waiting = index?.records ? await candidates(index, terms, words) : []
    return {
      terms,
      fold,
      get left() { return waiting.length },
      async read(count) {
        const loading = waiting.splice(0, count).map(n => gatebook.load(`records/search/text/${n}.js?${index.version}`))
        return (await Promise.all(loading)).flatMap(record => hitsIn(record, terms))
      },
    }
  }
})()
