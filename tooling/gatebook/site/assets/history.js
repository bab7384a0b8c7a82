// The charts of a gate's history, and two of its records side by side. pages/history.py writes the data.
(() => {
  const { element, load, onEachPage, mendLinks } = gatebook
  const HEIGHT = 200, TOP = 16, BOTTOM = 22, LEFT = 46, RIGHT = 10
  const HINT = "Point at a run and click to pin it, or focus the chart and use the arrow keys. Enter opens the record."

  function shape(tag, attributes, ...children) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag)
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value)
    made.append(...children)
    return made
  }

  const number = value => value.toLocaleString("en-US", { maximumSignificantDigits: 4, notation: value && Math.abs(value) < 1e-4 ? "scientific" : "standard" })
  const withUnit = (value, unit) => number(value) + (["", "×", "%"].includes(unit) ? "" : " ") + unit
  const counts = point => !["retracted", "withdrawn", "void"].includes(point.state)

  function pointsOf(data, line, series, divisor = series.divisor) {
    const scaled = value => value === null ? null : value * series.divisor / divisor
    return series.places.map((place, n) => {
      const [id, url, day, rank, commit, subject] = line.runs[place]
      const [value, low, high] = [series.values[n], series.lows[n], series.highs[n]].map(scaled)
      return { id, url, day, rank, commit, subject, place, value, low, high, state: data.states[series.states[n]], machine: line.machine }
    }).filter(point => point.value !== null)
  }

  // What is left out of the trend must not flatten it, so it is drawn at the edge.
  function yScale(points, limits) {
    const counted = points.some(counts) ? points.filter(counts) : points
    const ends = [...counted.map(point => point.value), ...limits]
    let low = Math.min(...ends), high = Math.max(...ends)
    const room = Math.max((high - low) * 0.15, Math.abs(high) * 0.03) || 1
    low = low >= 0 ? Math.max(0, low - room) : low - room
    high += room
    const size = 10 ** Math.floor(Math.log10((high - low) / 4))
    const step = size * [1, 2, 5, 10].find(factor => (high - low) / (size * factor) <= 7)
    const ticks = Array.from({ length: 8 }, (_, n) => (Math.ceil(low / step) + n) * step).filter(tick => tick <= high)
    return { ticks, y: value => TOP + (HEIGHT - TOP - BOTTOM) * Math.min(1, Math.max(0, (high - value) / (high - low))) }
  }

  function marks(points, style, x, y, radius) {
    const group = shape("g", { class: `gb-s${style % 10}` })
    const spans = points.filter(point => counts(point) && point.low !== null && point.high !== null)
    group.append(
      shape("path", { class: "gb-span", d: spans.map(point => `M${x(point)} ${y(point.low)}V${y(point.high)}`).join("") }),
      shape("polyline", { class: "gb-path", points: points.filter(counts).map(point => `${x(point)},${y(point.value)}`).join(" ") }),
    )
    for (const point of points) {
      const at = { cx: x(point), cy: y(point.value) }
      if (["retracted", "withdrawn"].includes(point.state)) group.append(shape("path", { class: "gb-left-out", d: `M${at.cx - 4} ${at.cy - 4}l8 8m0-8l-8 8` }))
      else group.append(shape("circle", { ...at, r: point.state === "void" ? 3.5 : radius, class: counts(point) ? "gb-spot" : "gb-left-out" }))
      if (point.state && counts(point)) group.append(shape("circle", { ...at, r: 6.5, class: "gb-noted" }))
    }
    return group
  }

  function describe(point, series, named) {
    const interval = point.low !== null && point.high !== null && point.low !== point.high && ` (${number(point.low)}–${number(point.high)})`
    const step = !named && series.steps.find(([place]) => place === point.place)
    const facts = [point.state, step && `${step.length > 3 ? "creep" : "step"} of ${step[1]}`, named && point.machine, point.day, `${point.commit} ${point.subject}`.trim()]
    return [element("b", {}, withUnit(point.value, series.unit)), interval || "", ` · ${facts.filter(Boolean).join(" · ")} · `, element("a", { href: point.url }, point.id)]
  }

  // Left and right follow one machine's runs; up and down change the machine.
  function follow(svg, readout, sets, series, x, y) {
    const cursor = shape("circle", { class: "gb-cursor", r: 6, visibility: "hidden" })
    let set = 0, index = sets[0].length - 1
    const nearest = (points, distance) => points.reduce((best, point, n) => distance(point) < distance(points[best]) ? n : best, 0)
    function show() {
      const point = sets[set][index]
      for (const [name, value] of [["cx", x(point)], ["cy", y(point.value)], ["visibility", "visible"]]) cursor.setAttribute(name, value)
      readout.replaceChildren(...describe(point, series, set > 0))
      mendLinks(readout)
    }
    function pointAt(event) {
      const box = svg.getBoundingClientRect()
      const distance = point => Math.hypot(3 * (x(point) + box.left - event.clientX), y(point.value) + box.top - event.clientY)
      const best = sets.map(points => nearest(points, distance))
      set = nearest(best.map((n, which) => sets[which][n]), distance)
      index = best[set]
      show()
    }
    svg.append(cursor)
    svg.onpointermove = event => cursor.matches(".gb-pinned") || pointAt(event)
    svg.onclick = event => { // a second click on the pinned point lets it go
      const before = cursor.matches(".gb-pinned") && sets[set][index]
      pointAt(event)
      cursor.classList.toggle("gb-pinned", before !== sets[set][index])
    }
    svg.onfocus = show
    svg.onkeydown = event => {
      const here = sets[set][index], moves = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }
      if (event.key in moves) index = Math.max(0, Math.min(sets[set].length - 1, index + moves[event.key]))
      else if (["ArrowUp", "ArrowDown"].includes(event.key) && sets.length > 1) {
        set = (set + (event.key === "ArrowUp" ? sets.length - 1 : 1)) % sets.length
        index = nearest(sets[set], point => Math.abs(point.rank - here.rank))
      } else return event.key === "Enter" && readout.querySelector("a")?.click() || true
      event.preventDefault()
      event.stopPropagation()
      show()
    }
  }

  function draw(figure, data, line, beside) {
    const series = line.series[figure.dataset.series], width = figure.clientWidth
    const others = beside ? line.beside.map(n => [data.lines[n], data.lines[n].series.find(other => other.key === series.key)]) : []
    const sets = [[line, series], ...others].filter(([, each]) => each).map(([of, each]) => pointsOf(data, of, each, series.divisor)).filter(points => points.length)
    if (!width || !sets.length) return
    const all = sets.flat().sort((a, b) => a.rank - b.rank), ranks = [...new Set(all.map(point => point.rank))]
    const columns = new Map(ranks.map((rank, n) => [rank, n])), gap = (width - LEFT - RIGHT) / ranks.length
    const x = point => +(LEFT + gap * (columns.get(point.rank) + 0.5)).toFixed(1), { ticks, y } = yScale(all, series.limits)
    const label = `${series.label}, over ${sets[0].length} runs. ${HINT}`
    const svg = shape("svg", { tabindex: 0, role: "application", "aria-roledescription": "chart", "aria-label": label })
    const across = (value, name) => shape("line", { class: name, x1: LEFT, x2: width - RIGHT, y1: y(value), y2: y(value) })
    for (const tick of ticks) svg.append(across(tick, "gb-grid"), shape("text", { class: "gb-y", x: LEFT - 6, y: y(tick) + 4 }, number(tick)))
    for (const limit of series.limits) svg.append(across(limit, "gb-level"))
    let free = LEFT + 15
    for (const point of all) {
      if (x(point) < free || x(point) > width - 32) continue
      svg.append(shape("text", { x: x(point), y: HEIGHT - 6 }, point.commit.slice(0, 7) || point.day))
      free = x(point) + 84
    }
    free = 0
    for (const [place, size, direction, start] of series.steps) {
      const point = sets[0].find(each => each.place === place), at = point && x(point) - gap / 2
      if (!point) continue
      const from = start !== undefined && x(sets[0].find(each => each.place >= start))
      const mark = from ? shape("rect", { x: from, width: x(point) - from, y: TOP - 2, height: HEIGHT - BOTTOM - TOP + 2 }) : shape("line", { x1: at, x2: at, y1: TOP - 2, y2: HEIGHT - BOTTOM })
      svg.append(shape("g", { class: `gb-stepped gb-${direction}` }, mark, shape("text", { x: at, y: 10 }, at > free ? size : "")))
      free = at > free ? at + 48 : free
    }
    svg.append(...sets.map((points, style) => marks(points, style, x, y, gap > 8 ? 3 : 1.3)).reverse())
    const readout = element("p", { className: "gb-readout", ariaLive: "polite" })
    const caption = figure.querySelector("figcaption"), limits = series.limits.map(limit => `threshold ${withUnit(limit, series.unit)}`)
    caption.replaceChildren(caption.firstChild, " ", element("small", {}, [series.unit, ...limits].filter(Boolean).join(", ")))
    const names = sets.length > 1 && element("ul", { className: "gb-legend" }, sets.map((points, style) => element("li", { className: `gb-s${style % 10}` }, `● ${points[0].machine}`)))
    figure.replaceChildren(caption, svg, names || "", readout)
    follow(svg, readout, sets, series, x, y)
  }

  function table(heads, rows) {
    const cells = ([name, ...rest]) => element("tr", {}, element("th", { scope: "row" }, name), rest.map(cell => element("td", {}, cell)))
    const head = element("thead", {}, element("tr", {}, heads.map(name => element("th", {}, name))))
    return element("div", { className: "gb-scroll gb-tall", tabIndex: 0 }, element("table", { className: "gb-table gb-figures" }, head, element("tbody", {}, rows.map(cells))))
  }

  // The choice is kept in the URL, as `compare=ID ID`.
  function comparer(data, line) {
    const kept = (new URLSearchParams(location.search).get("compare") ?? "").split(" ").map(id => line.runs.findIndex(run => run[0] === id))
    const chosen = kept.length === 2 && !kept.includes(-1)
    const choice = selected => element("select", {}, line.runs.map(([id, , day, , commit], place) => element("option", { value: place, selected: place === selected }, `${day} ${commit.slice(0, 7)} (${id.slice(-6)})`)).reverse())
    const picks = (chosen ? kept : [line.runs.length - 2, line.runs.length - 1]).map(choice), result = element("div")
    function compare() {
      const rows = line.series.flatMap(series => {
        const points = pointsOf(data, line, series), [a, b] = picks.map(pick => points.find(point => point.place === +pick.value))
        const change = a && b && counts(a) && counts(b) && a.value ? (b.value / a.value - 1).toLocaleString("en-US", { style: "percent", minimumFractionDigits: 1, signDisplay: "exceptZero" }) : "–"
        const shown = point => point ? withUnit(point.value, series.unit) + (point.state && ` (${point.state})`) : "–"
        return a || b ? [[series.label, shown(a), shown(b), change]] : []
      })
      const ids = picks.map(pick => line.runs[pick.value][0]).join(" "), command = element("code", {}, `gatebook compare ${ids}`)
      gatebook.setParameters({ compare: fold.open && ids })
      result.replaceChildren(table(["Figure", "From", "To", "Change"], rows), element("p", { className: "gb-help" }, "A change between two runs may be noise. For a verdict: ", command))
    }
    const form = element("div", { className: "gb-pick", onchange: compare }, element("label", {}, "From ", picks[0]), element("label", {}, "To ", picks[1]))
    const fold = element("details", { ontoggle: compare, open: chosen }, element("summary", {}, element("b", {}, "Compare two records")), form, result)
    if (chosen) compare()
    return element("div", { className: "gb-fold gb-compare" }, fold)
  }

  function start(section, data) {
    const line = data.lines[section.dataset.line], charts = section.querySelector(".gb-charts")
    if (!charts) return
    const box = element("input", { type: "checkbox" }), seen = new Set()
    const redraw = () => seen.forEach(figure => draw(figure, data, line, box.checked))
    const watcher = new IntersectionObserver(entries => {
      for (const { target } of entries.filter(entry => entry.isIntersecting)) {
        watcher.unobserve(target)
        seen.add(target)
        draw(target, data, line, box.checked)
      }
    }, { rootMargin: "800px" })
    for (const figure of charts.children) watcher.observe(figure)
    let width = charts.clientWidth
    new ResizeObserver(() => width !== (width = charts.clientWidth) && redraw()).observe(charts)
    box.onchange = redraw
    const legend = "Bars are 95% intervals, dashed lines are steps and shaded ranges are creeps. A ring marks a run that a note touches; ○ is void and ✕ retracted or withdrawn."
    const beside = line.beside.length > 0 && element("p", { className: "gb-pick" }, element("label", {}, box, " Show other machines beside this one"))
    charts.before(comparer(data, line), element("p", { className: "gb-help" }, `${legend} ${HINT}`), beside || "")
  }

  onEachPage(async () => {
    const head = document.getElementById("gb-history")
    if (!head) return
    const data = await load(head.dataset.file)
    for (const section of head.isConnected ? document.querySelectorAll(".gb-history") : []) start(section, data)
    gatebook.resume()
  })
})()
