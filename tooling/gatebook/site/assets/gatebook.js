// Filtering and sorting for the list of records, and unfolding. Every page reads without this.
(() => {
  function setUpList(form, table) {
    const rows = [...table.tBodies[0].rows]
    const given = new URLSearchParams(location.search)
    const passes = (row, [key, wanted]) => {
      if (key === "from") return row.dataset.date.slice(0, 10) >= wanted
      if (key === "to") return row.dataset.date.slice(0, 10) <= wanted
      return row.dataset[key] === wanted
    }
    const filter = () => {
      const chosen = [...new FormData(form)].filter(([, value]) => value)
      for (const row of rows) row.hidden = !chosen.every(choice => passes(row, choice))
      const shown = rows.filter(row => !row.hidden).length
      document.getElementById("gb-count").value = `${shown} of ${rows.length} records`
      return new URLSearchParams(chosen)
    }
    for (const field of form.elements) field.value = given.get(field.name) ?? ""
    form.addEventListener("input", () => history.replaceState(history.state, "", `?${filter()}`))
    form.hidden = false
    filter()

    const headings = table.querySelectorAll("th[data-key]")
    const { compare } = new Intl.Collator(undefined, { numeric: true })
    for (const heading of headings) {
      const button = document.createElement("button")
      button.append(...heading.childNodes)
      heading.append(button)
      button.addEventListener("click", () => {
        const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1
        const key = heading.dataset.key
        for (const other of headings) other.removeAttribute("aria-sort")
        heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending")
        table.tBodies[0].append(...rows.sort((a, b) => sign * compare(a.dataset[key], b.dataset[key])))
      })
    }
  }

  function unfoldTarget() {
    const target = document.querySelector(":target")
    const fold = target?.closest(".gb-fold")?.querySelector("details")
    if (fold) fold.open = true
  }

  function start() {
    const form = document.querySelector(".gb-filters[hidden]")
    if (form) setUpList(form, document.getElementById("gb-records"))
    unfoldTarget()
  }

  addEventListener("hashchange", unfoldTarget)
  addEventListener("load", unfoldTarget)
  // Material's instant navigation swaps pages without loading scripts again.
  if (window.document$) window.document$.subscribe(start)
  else start()
})()
