// Filtering and sorting the list of records. The page holds the newest; record_list.py describes the rest.
(() => {
  const { compare } = new Intl.Collator(undefined, { numeric: true })

  function setUp(form, table) {
    const { total, shown: step, version } = table.dataset, more = document.getElementById("gb-more")
    const headings = [...table.querySelectorAll("th[data-key]")], given = new URLSearchParams(location.search)
    const load = name => gatebook.load(`records/rows/${name}.js?${version}`)
    const known = order => headings.some(heading => heading.dataset.key === order?.replace(/^-/, ""))
    let order = known(given.get("sort")) ? given.get("sort") : "-date", wanted = Math.max(Number(step), Number(given.get("rows")) || 0), turn = 0

    function matching({ columns }, chosen) {
      const value = (key, n) => columns[key].values[columns[key].of[n]]
      const passes = (n, [key, choice]) =>
        key === "from" ? value("date", n) >= choice : key === "to" ? value("date", n) <= choice : value(key, n) === choice
      const found = [...columns.date.of.keys()].filter(n => chosen.every(choice => passes(n, choice)))
      const key = order.replace(/^-/, ""), sign = key === order ? 1 : -1
      // Rows are numbered from the oldest, and the newest comes first among equals.
      return found.sort((a, b) => (key === "date" ? sign * (a - b) : sign * compare(value(key, a), value(key, b)) || b - a))
    }

    async function row({ columns, chunk }, keys, n) {
      const key = keys.find(key => n >= columns[key]?.since?.[columns[key].of[n]])
      return key ? (await load(`${key}-${columns[key].of[n]}`))[n] : (await load(Math.floor(n / chunk)))[n % chunk]
    }

    async function update() {
      const mine = ++turn, fields = Object.fromEntries(new FormData(form))
      gatebook.setParameters({ ...fields, sort: order !== "-date" && order, rows: wanted > step && wanted })
      for (const heading of headings) {
        if (order.replace(/^-/, "") !== heading.dataset.key) heading.removeAttribute("aria-sort")
        else heading.setAttribute("aria-sort", order.startsWith("-") ? "descending" : "ascending")
      }
      const index = await load("index"), chosen = Object.entries(fields).filter(([, choice]) => choice)
      const found = matching(index, chosen), keys = [...chosen.map(([key]) => key), order.replace(/^-/, "")]
      const rows = await Promise.all(found.slice(0, wanted).map(n => row(index, keys, n)))
      if (mine !== turn) return
      table.tBodies[0].innerHTML = rows.join("")
      table.dataset.loaded = ""
      gatebook.mendLinks(table)
      const [part, whole] = [found.length, Number(total)].map(n => n.toLocaleString("en"))
      document.getElementById("gb-count").value = `${part} of ${whole} records`
      more.hidden = found.length <= wanted
    }

    for (const field of form.elements) field.value = given.get(field.name) ?? ""
    form.addEventListener("input", () => { wanted = Number(step); update() })
    more.addEventListener("click", () => { wanted += Number(step); update() })
    for (const heading of headings) {
      const onclick = () => { order = order === heading.dataset.key ? `-${order}` : heading.dataset.key; update() }
      heading.append(gatebook.element("button", { onclick }, ...heading.childNodes))
    }
    form.hidden = false
    more.hidden = Number(total) <= wanted
    if (order !== "-date" || wanted > step || [...form.elements].some(field => field.value)) update().then(gatebook.resume)
  }

  gatebook.onEachPage(() => {
    const form = document.querySelector(".gb-filters[hidden]")
    if (form) setUp(form, document.getElementById("gb-records"))
  })
})()
