// Answering a record from its page: the command that corrects the chosen words or figure, and an issue about them.
(() => {
  const { element, wordsOf } = gatebook
  const FIGURE = "td[id], [data-figure], .gb-pairs > [id], tr[id], a.gb-deciding, .gb-rule, .gb-fold[id]"
  const MOST_PLACES = 50, LONGEST_ISSUE = 1500 // characters of each part of an issue, since it travels in a URL
  const ALIKE = [["'", /[‘’‚‛′“”„‟″«»"]/g], ["-", /[‐‑‒–—―−]/g], ["x", /×/g]]

  // One word for sh, bash, zsh and fish. The last reads a backslash even inside single quotes.
  const shell = word => /^[\w./@:+-]+$/.test(word) ? word : `'${word.replace(/\p{Cc}/gu, " ").replace(/['\\]/g, "'\\$&'")}'`

  // As text/quotes.py compares: with no spaces, marks or case, and never from the middle of a word or number.
  const fold = text => ALIKE.reduce((all, [one, any]) => all.replace(any, one), text).normalize("NFKD").toLowerCase().replace(/[\s`*|•◦▪\u2500-\u259f\ufe0e\ufe0f\p{Cf}]/gu, "")
  const joined = (text, at) => /^[a-z0-9]{2}$/i.test(text.slice(Math.max(0, at - 1), at + 1)) || [1, 2].some(back => at >= back && /^\d[.,]\d/.test(text.slice(at - back)))

  function occurrences(text, words) {
    const wanted = fold(words), origins = [], found = []
    const folded = text.replace(/[^]/gu, (character, at) => {
      const plain = fold(character)
      origins.push(...Array(plain.length).fill([at, at + character.length]))
      return plain
    })
    for (let at = wanted ? folded.indexOf(wanted) : -1; at >= 0; at = folded.indexOf(wanted, at + 1)) {
      const [start, end] = [origins[at][0], origins[at + wanted.length - 1][1]]
      if (!joined(text, start) && !joined(text, end)) found.push([start, end])
    }
    return found
  }

  // Whole words, with as many of their neighbours as it takes to stand in only one place of the passage.
  function quote(passage, { text, places }, start, end) {
    const formula = at => places[at]?.[0].nodeName === "math" && places[at][0] === places[at - 1]?.[0]
    for (let step = 1; ; step += 1 + (step > 20) * step) {
      while (joined(text, start) || formula(start)) start--
      while (joined(text, end) || formula(end)) end++
      const words = text.slice(start, end).replace(/\s+/g, " ").trim()
      if (occurrences(text, words).length < 2 || (!start && end === text.length)) return fold(words) && { at: passage.dataset.at, words }
      if (end < text.length && (step % 2 || !start)) end += text.slice(end).match(new RegExp(`(\\s*\\S*){${Math.ceil(step / 10)}}`))[0].length
      else start = text.slice(0, start).trimEnd().search(/\S*$/)
    }
  }

  // A derived figure is corrected at its arm. A stored one that has no samples can be given a new value.
  function figure(shown, page) {
    const parts = (shown.dataset.figure || shown.id || decodeURIComponent(shown.hash.slice(1))).split("--"), name = parts.at(-1)
    if (parts[4] === "cause" && parts[5]) return { at: parts.join("/"), shown: parts[6] ? shown.textContent.trim() : parts.join("/"), replaceable: !!parts[6] }
    const derived = parts[2] === "arm" && parts.length > 4 && (parts.length > 5 || !page.stored.split(" ").includes(name))
    const isNumber = !derived && (parts.length === 5 || parts[2] === "value" || parts[0] === "ceiling")
    const at = parts.slice(0, derived ? 4 : 5).join("/"), words = shown.matches("td, .gb-pairs > *") ? shown.querySelector("dd") ?? shown : null
    return { at, shown: words?.textContent.replace(/\s+/g, " ").trim() ?? at, replaceable: parts[0] === "env" || (isNumber && page.values.split(" ").includes(name)) }
  }

  const own = node => !node.closest(".gb-added")
  const parent = node => node.nodeType === Node.TEXT_NODE ? node.parentElement : node

  function selected(range, page) {
    const first = parent(range.startContainer), cell = first.closest(FIGURE)
    const inside = first.closest("[data-at]"), touched = [...document.querySelectorAll("[data-at]")].filter(each => range.intersectsNode(each))
    if (!own(first)) return
    if (cell && !inside) return figure(cell, page)
    for (const passage of [inside, ...touched].filter(Boolean)) {
      const words = wordsOf(passage)
      const chosen = words.places.map(([node, at]) => node.data ? range.isPointInRange(node, at) && range.isPointInRange(node, at + 1) : range.intersectsNode(node))
      const found = chosen.includes(true) && quote(passage, words, chosen.indexOf(true), chosen.lastIndexOf(true) + 1)
      if (found) return found
    }
  }

  function typed(words, page) {
    const passages = new Map([...document.querySelectorAll("[data-at]")].map(each => [each.dataset.at, each]))
    const quotes = [...passages.values()].flatMap(passage => {
      const all = wordsOf(passage)
      return occurrences(all.text, words).slice(0, MOST_PLACES).map(span => quote(passage, all, ...span))
    })
    const cells = [...document.querySelectorAll("td[id], .gb-pairs > [id]")].filter(cell => occurrences((cell.querySelector("dd") ?? cell).textContent, words).length)
    return [...quotes, ...cells.map(cell => figure(cell, page))].filter(Boolean).slice(0, MOST_PLACES)
  }

  function command(page, place, value, text) {
    const where = place.replaceable && value ? ["--value", `${place.at}=${value}`] : ["--at", place.at]
    return ["gatebook", "correct", page.record, ...where, ...place.words ? ["--quote", place.words] : [], ...text ? ["--text", text] : []].map(shell).join(" ")
  }

  function issue(page, place, text, line) {
    const url = new URL(page.issue), link = `${location.href.split(/[?#]/)[0]}#${place.at.replaceAll("/", "--")}`
    const fence = "`".repeat(Math.max(2, ...(line.match(/`+/g) ?? []).map(run => run.length)) + 1)
    const said = `> ${(place.words ?? place.shown).slice(0, LONGEST_ISSUE / 3)}`, code = line.length < LONGEST_ISSUE && `${fence}sh\n${line}\n${fence}`
    const body = [location.protocol === "file:" ? `${page.record}, ${place.at}` : link, said, text.slice(0, LONGEST_ISSUE) || "What is wrong:", code]
    const [title, description] = url.pathname.includes("/-/") ? ["issue[title]", "issue[description]"] : ["title", "body"] // GitLab's, or the usual
    url.searchParams.set(title, `Correction of ${page.record}, at ${place.at}`)
    url.searchParams.set(description, body.filter(Boolean).join("\n\n"))
    return url
  }

  function copyable(id, text) {
    const code = element("code", { id }, text), button = element("button", { type: "button", ariaLive: "polite" }, "Copy")
    button.onclick = async () => {
      getSelection().selectAllChildren(code)
      const copied = await navigator.clipboard?.writeText(code.textContent).then(() => true, () => false) || document.execCommand("copy")
      button.textContent = copied ? "Copied" : "Selected"
      setTimeout(() => { button.textContent = "Copy" }, 2000)
    }
    return element("div", { className: "gb-command" }, code, button)
  }

  function open(page, chosen) {
    const field = (label, tag, name, value = "") => element("label", {}, label, element(tag, { name, value, autocomplete: "off" }))
    const link = element("a", { id: "gb-issue", target: "_blank", rel: "noreferrer" }, "Open an issue about it")
    const advice = element("p", { ariaLive: "polite" }), result = element("div", {}, copyable("gb-correct"), page.issue && element("p", {}, link))
    const form = element(
      "form", { method: "dialog", onkeydown: event => event.key === "Enter" && event.target.matches("input") ? event.preventDefault() : true },
      element("h2", { id: "gb-answer-title" }, "Correct this record"),
      field("The wrong words or figure", "input", "words", chosen?.words ?? chosen?.shown),
      element("label", {}, "Where", element("select", { name: "place" })),
      field("The right value, with its unit", "input", "value"),
      field("What is right, and why", "input", "text"),
      advice, result,
      page.rerun && [element("p", {}, "Or measure it again, in a clone:"), copyable("gb-rerun", `gatebook rerun ${shell(page.record)}`)],
      element("button", {}, "Close"),
    )
    const { words, place, value, text } = form.elements
    let places = []
    function offer(found) {
      places = found
      place.replaceChildren(...places.map(each => new Option(`${each.at}: ${(each.words ?? each.shown).slice(0, 60)}`)))
      place.parentElement.hidden = places.length < 2
    }
    function update() {
      const here = places[place.selectedIndex]
      result.hidden = !here
      value.parentElement.hidden = !here?.replaceable
      advice.textContent = here ? "Run this in the book's repository:" : words.value ? "This record does not have those words." : "Type them here, or select them on the page."
      if (!here) return
      const line = result.querySelector("code").textContent = command(page, here, value.value.trim(), text.value.trim())
      if (page.issue) link.href = issue(page, here, text.value.trim(), line)
    }
    words.oninput = () => offer(typed(words.value, page))
    form.oninput = update
    offer(chosen ? [chosen] : [])
    update()
    const dialog = element("dialog", { className: "gb-answer md-typeset", onclose: () => dialog.remove() }, form)
    dialog.setAttribute("aria-labelledby", "gb-answer-title")
    document.body.append(dialog)
    dialog.showModal()
    if (chosen) text.focus()
  }

  // A touch on the button ends the selection before it counts as a click, so the range outlives it briefly.
  let range, timer
  const prompt = element("button", { type: "button", id: "gb-answer-selection", hidden: true, onclick: answer }, "Correct this")
  function answer() {
    const page = document.getElementById("gb-answer").dataset
    open(page, range && selected(range, page))
    forget()
  }
  function forget() {
    range = null
    prompt.hidden = true
  }
  document.addEventListener("selectionchange", () => {
    const selection = getSelection(), now = !selection.isCollapsed && selection.getRangeAt(0), first = now && parent(now.startContainer)
    clearTimeout(timer)
    if (!(first?.closest?.(`[data-at], ${FIGURE}`) && own(first) && document.getElementById("gb-answer"))) return void (timer = setTimeout(forget, 400))
    range = now.cloneRange()
    prompt.hidden = false
  })
  prompt.onmousedown = event => event.preventDefault()

  gatebook.onEachPage(() => {
    const button = document.getElementById("gb-answer")
    forget()
    if (!button) return
    Object.assign(button, { hidden: false, onclick: answer, onmousedown: prompt.onmousedown })
    document.body.append(prompt)
  })
})()
