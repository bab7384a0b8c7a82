// Flame graphs: one tab stop each, arrow keys between frames, and zooming.
gatebook.onEachPage(() => {
  for (const flame of document.querySelectorAll(".gb-flame")) {
    const top = flame.querySelector("button"), caption = flame.querySelector("figcaption")
    const shown = box => box?.offsetParent ? box.firstElementChild : null
    const caller = frame => frame === top ? null : frame.parentElement.parentElement.previousElementSibling
    const MOVES = {
      ArrowUp: caller,
      ArrowDown: frame => [...frame.nextElementSibling?.children ?? []].map(shown).find(Boolean),
      ArrowLeft: frame => shown(frame.parentElement.previousElementSibling),
      ArrowRight: frame => shown(frame.parentElement.nextElementSibling),
      Home: () => top,
    }
    const tell = ({ target }) => { if (target.matches("button")) caption.textContent = target.title }
    function zoom(frame) {
      for (const box of flame.querySelectorAll(".gb-zoomed")) box.classList.remove("gb-zoomed")
      for (let each = frame; each !== top; each = caller(each)) each.parentElement.classList.add("gb-zoomed")
    }
    let current = top
    top.tabIndex = 0
    flame.onmouseover = tell
    flame.addEventListener("focusin", event => {
      if (!event.target.matches("button")) return
      current.tabIndex = -1
      current = event.target
      current.tabIndex = 0
      tell(event)
    })
    flame.onclick = ({ target }) => { if (target.matches("button")) { zoom(target); target.focus() } }
    flame.onkeydown = event => {
      if (event.key === "Escape") zoom(top)
      else if (event.key in MOVES) MOVES[event.key](current)?.focus()
      else return
      event.preventDefault()
    }
  }
})
