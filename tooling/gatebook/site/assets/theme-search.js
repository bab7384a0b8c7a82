// Adds records to the results under Material's search box. Material goes on searching the site's own pages.
(() => {
  const input = document.querySelector("input[data-md-component=search-query]")
  const pages = document.querySelector("[data-md-component=search-result] > ol")
  if (!input || !pages) return
  const box = gatebook.element("div", { className: "gb-results" })
  pages.before(box)
  input.value ||= new URLSearchParams(location.search).get("q") ?? ""
  gatebook.showResults(input, box)
  const open = document.getElementById("__search")

  // From disk Material cannot search, and hides its box. Records can still be searched.
  gatebook.onEachPage(() => setTimeout(() => {
    const form = input.closest("[data-md-component=search][hidden]")
    if (!form) return
    form.hidden = false
    input.addEventListener("focus", () => { open.checked = true })
  }))

  // The best page comes before the records if a heading of it has every word of the query.
  new MutationObserver(() => {
    const heading = pages.querySelector("li [data-md-score] :is(h1, h2):has(mark)")
    const named = heading && input.value.toLowerCase().split(/\s+/).every(word => heading.textContent.toLowerCase().includes(word))
    pages.classList.toggle("gb-first", Boolean(named) && pages.firstChild.contains(heading))
  }).observe(pages, { childList: true })

  addEventListener("keydown", event => {
    const best = !pages.matches(".gb-first") && box.querySelector("a")
    if (event.key !== "Enter" || event.isComposing || event.target !== input || !best) return
    event.preventDefault()
    event.stopImmediatePropagation()
    best.click()
  }, true)
  box.addEventListener("click", ({ target }) => {
    if (target.closest("a") && open.checked) open.click()
  })
})()
