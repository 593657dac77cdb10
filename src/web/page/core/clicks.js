// A double click or a double tap acts only once, because the first click may put another control under the pointer.

const DOUBLE_TAP = { millis: 450, pixels: 24 };

/** A control with the attribute `data-repeats`, such as a letter key, may be pressed twice in a row. */
export function ignoreSecondClicks() {
  /** @type {{event: MouseEvent, control: Element | null} | null} */
  let first = null;
  let isTouch = false;

  /** @param {MouseEvent} event */
  function isSecond(event) {
    if (!first || event.detail === 0) return false;
    const distance = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY);
    const isSoon = event.timeStamp - first.event.timeStamp < DOUBLE_TAP.millis;
    return distance < DOUBLE_TAP.pixels && (event.detail > 1 || (isTouch && isSoon));
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    const control = event.target instanceof Element ? event.target.closest("button, canvas, a, [type=radio]") : null;
    const mayRepeat = control === first?.control && control?.hasAttribute("data-repeats");
    if (control && isSecond(event) && !mayRepeat) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control) {
      first = { event, control };
    }
  }

  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  addEventListener("click", onclick, true);
}
