/**
 * Runs in the page, in Chromium or WebKit, so it uses nothing from outside itself. Lists text that
 * is cut off, spills from its box or is overlapped, animals hidden by badges, and main buttons that
 * are out of sight. It judges the topmost sheet if one is open, and expects the page to be still.
 */
export function layoutFaults(): string[] {
  const MAIN = ".button-large, .sheet-footer .button, .table-game .pressable, .winner .button";
  const PICTURES = "img, .icon, .scoring-card, .figure, svg:not(.scoring-card *, .figure *)";
  const BADGES = ".avatar-badge, .fearz-seat-state, .fearz-seat-wait, .scoring-card";
  /** These lie over other things on purpose. */
  const LAYERS = `.picker, .peek-cards, .tablet-facing, .who-spotlight, .lobby-footer, .toasts,
    .reconnecting, .flip-card-side, .winner-more, .who-board .pointer`;
  /** Not there to be read: decoration, and what is face down or is only for screen readers. */
  const UNREAD = `.visually-hidden, [inert], .confetti, .logo, .cover, .scoring-card text,
    .who-flap-well, .who-flap-closed, .who-dealt-back, .flip-card-up .flip-card-back,
    .flip-card:not(.flip-card-up) .flip-card-front`;
  const SLACK = 1;

  type Box = { left: number; top: number; right: number; bottom: number };
  type Part = { element: Element; boxes: Box[]; words?: string };

  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = new Set<string>();
  const styles = new Map<Element, CSSStyleDeclaration>();

  function style(element: Element): CSSStyleDeclaration {
    const known = styles.get(element) ?? getComputedStyle(element);
    styles.set(element, known);
    return known;
  }
  function lineage(element: Element | null): Element[] {
    if (!element) return [];
    return element === root ? [root] : [element, ...lineage(element.parentElement)];
  }
  function label(element: Element): string {
    const named = lineage(element).filter((each) => each.classList.length > 0);
    const classes = named.slice(0, 2).map((each) => `.${each.classList[0]}`);
    return `${element.localName} in ${classes.reverse().join(" ")}`;
  }
  function report(fault: string, { element, words }: Part): void {
    faults.add(`${fault}: ${label(element)} "${(words ?? element.textContent).slice(0, 40)}"`);
  }
  function shown(element: Element): boolean {
    if (element.getClientRects().length === 0 || element.closest(UNREAD)) return false;
    const faded = lineage(element).some((each) => style(each).opacity === "0");
    return !faded && style(element).visibility === "visible";
  }
  function opaque(element: Element): boolean {
    const { backgroundColor, backgroundImage } = style(element);
    return backgroundColor.startsWith("rgb(") || backgroundImage !== "none";
  }
  function inset({ left, top, right, bottom }: Box, x: number, y: number): Box {
    return { left: left + x, top: top + y, right: right - x, bottom: bottom - y };
  }
  function common(a: Box, b: Box): Box | null {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return right - left > SLACK && bottom - top > SLACK ? { left, top, right, bottom } : null;
  }
  function area(box: Box | null): number {
    return box ? (box.right - box.left) * (box.bottom - box.top) : 0;
  }
  function outside(box: Box, frame: Box): { x: boolean; y: boolean } {
    return {
      x: box.left < frame.left - SLACK || box.right > frame.right + SLACK,
      y: box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK,
    };
  }
  /** Round a tablet, some things face its left or right edge. */
  function sideways(element: Element): boolean {
    const angles = lineage(element).map((each) => Number.parseFloat(style(each).rotate) || 0);
    return Math.round(angles.reduce((sum, angle) => sum + angle) / 90) % 2 !== 0;
  }

  /** A line's box is taller than its letters. */
  function letters(range: Range, element: Element): Box[] {
    const turned = sideways(element);
    return [...range.getClientRects()]
      .filter(({ width, height }) => width > 1 && height > 1)
      .map((line) => inset(line, turned ? line.width * 0.22 : 0, turned ? 0 : line.height * 0.22));
  }
  /** Drawings have a clear margin, and may not fill their element. */
  function drawing(element: Element): Box {
    const box = element.getBoundingClientRect();
    let { width, height } = box;
    if (element instanceof HTMLImageElement && style(element).objectFit === "contain") {
      const shape =
        (element.naturalWidth / element.naturalHeight || 1) ** (sideways(element) ? -1 : 1);
      [width, height] = [Math.min(width, height * shape), Math.min(height, width / shape)];
    }
    return inset(box, (box.width - width * 0.84) / 2, (box.height - height * 0.84) / 2);
  }

  /** A phone has no room for ten long names, so there one may trail off after its first letters. */
  function mayTrailOff({ element }: Part, clip: Element): boolean {
    const { textOverflow, webkitLineClamp, fontSize } = style(clip);
    const dotted = textOverflow === "ellipsis" || Number(webkitLineClamp) > 0;
    const readable = clip.clientWidth >= 3 * Number.parseFloat(fontSize);
    return Math.min(innerWidth, innerHeight) < 500 && element.matches("bdi") && dotted && readable;
  }

  /** Reports text that leaves its frames, and trims it to what they let through. */
  function checkFrames(text: Part): void {
    let scrolls = false;
    let fixed = false;
    for (const frame of lineage(text.element)) {
      const { overflowX, overflowY, position, borderTopWidth, borderLeftWidth } = style(frame);
      const edge = frame.getBoundingClientRect();
      const out = text.boxes.map((box) => outside(box, edge));
      if (overflowY === "auto" && frame.scrollHeight > frame.clientHeight) {
        scrolls = true;
        const start = edge.top - frame.scrollTop - SLACK;
        if (text.boxes.some(({ top }) => top < start)) report("cut off", text);
      }
      if (overflowX === "auto" && frame.scrollWidth > frame.clientWidth) return;
      const leaves = out.some(({ x, y }) => x || (y && !scrolls));
      if (leaves && (overflowX !== "visible" || overflowY !== "visible")) {
        if (!mayTrailOff(text, frame)) report("cut off", text);
        text.boxes = text.boxes.flatMap((box) => common(box, edge) ?? []);
      } else if (frame !== document.body && (opaque(frame) || frame.matches("button"))) {
        const border = Math.min(...[borderTopWidth, borderLeftWidth].map(Number.parseFloat));
        const inner = text.boxes.map((box) => outside(box, inset(edge, border, border)));
        const own = lineage(text.element).find((each) => opaque(each) || each.matches("button"));
        if (frame === own && inner.some(({ x, y }) => x || (y && !scrolls))) report("spills", text);
      }
      fixed = position === "fixed";
      // It is placed on the screen, and no frame round it cuts it.
      if (fixed) break;
    }
    const off = text.boxes.map((box) => outside(box, screen));
    if (off.some(({ x, y }) => x || (y && fixed && !scrolls))) report("off the screen", text);
  }

  /** What lies at the middle of a box that belongs to `element`, topmost first. */
  function stackAt(box: Box, element: Element): Element[] {
    const frames = [...lineage(element), document.documentElement];
    const tops = frames.map((frame) => frame.scrollTop);
    const before = element.getBoundingClientRect().top;
    element.scrollIntoView({ block: "center" });
    const y = (box.top + box.bottom) / 2 + element.getBoundingClientRect().top - before;
    const stack = document.elementsFromPoint((box.left + box.right) / 2, y);
    for (const [at, frame] of frames.entries()) frame.scrollTop = tops[at];
    return stack;
  }

  function checkOverlap(text: Part, other: Part): void {
    if (other.element.contains(text.element) && !other.words) return;
    const shared = text.boxes.flatMap((a) => other.boxes.flatMap((b) => common(a, b) ?? []));
    if (shared.length === 0 || other.element === text.element) return;
    if (text.element.closest(LAYERS) !== other.element.closest(LAYERS)) return;
    const stack = stackAt(shared[0], text.element);
    const [mine, theirs] = [stack.indexOf(text.element), stack.indexOf(other.element)];
    if (mine < 0 || theirs < 0) return;
    const busy = other.words !== undefined || other.element.matches(PICTURES);
    if (theirs < mine || (busy && !stack.slice(mine, theirs).some(opaque)))
      report(`overlaps ${label(other.element)}`, text);
  }

  function checkAnimal(animal: Element): void {
    const face = drawing(animal);
    const badges = [...(animal.closest("li") ?? animal).querySelectorAll(BADGES)].filter(shown);
    const hidden = badges.reduce((sum, badge) => sum + area(common(face, drawing(badge))), 0);
    if (badges.length > 3 || hidden > area(face) / 4)
      report("hidden by badges", { element: animal, boxes: [] });
  }

  function checkInSight(element: Element): void {
    const box = element.getBoundingClientRect();
    const clips = lineage(element.parentElement).filter((it) => style(it).overflowY !== "visible");
    const frames = [screen, ...clips.map((clip) => clip.getBoundingClientRect())];
    if (frames.map((frame) => outside(box, frame)).some(({ x, y }) => x || y))
      report("out of sight", { element, boxes: [] });
  }

  const elements = [...root.querySelectorAll("*:not(svg *), svg text")].filter(shown);
  const texts = elements.flatMap((element) =>
    [...element.childNodes].flatMap((node): Part[] => {
      const words = node instanceof Text ? node.data.trim() : "";
      const range = document.createRange();
      range.selectNodeContents(node);
      return words ? [{ element, words, boxes: letters(range, element) }] : [];
    }),
  );
  const things = elements.flatMap((element): Part[] => {
    if (element.matches(PICTURES)) return [{ element, boxes: [drawing(element)] }];
    return opaque(element) ? [{ element, boxes: [element.getBoundingClientRect()] }] : [];
  });

  for (const element of elements) {
    if (element.matches(".avatar-animal, .fearz-actor")) checkAnimal(element);
    if (element.matches(MAIN) && !element.parentElement?.closest(".sheet-body"))
      checkInSight(element);
  }
  for (const text of texts) checkFrames(text);
  // Hit testing gives the order of painting, but passes over what takes no taps.
  const sheet = document.styleSheets[0];
  const rule = sheet.insertRule("* { pointer-events: auto !important }", sheet.cssRules.length);
  const parts = [...texts, ...things];
  for (const text of texts) for (const other of parts) checkOverlap(text, other);
  sheet.deleteRule(rule);

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
