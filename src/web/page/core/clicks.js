// A double click or a double tap acts only once, because the first click may put another control under the pointer.

const DOUBLE_TAP = { millis: 450, pixels: 24 };

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest("button, canvas, a, [type=radio]") : null);

/**
 * A control with the attribute `data-repeats`, such as a letter key, may be pressed twice in a row. A neighbour may be
 * pressed at once too, as long as the first control is still in its place.
 */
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
    const control = controlOf(event.target);
    const isMeant = () =>
      control === first?.control
        ? control?.hasAttribute("data-repeats")
        : first && controlOf(document.elementFromPoint(first.event.clientX, first.event.clientY)) === first.control;
    if (control && isSecond(event) && !isMeant()) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control) {
      first = { event, control };
    }
  }

  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  addEventListener("click", onclick, true);
}
