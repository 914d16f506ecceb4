/** For a button that may appear under the second half of a double tap. */
export function singleTap(action: () => unknown): (event: MouseEvent) => void {
  return (event: MouseEvent): void => {
    if (event.detail < 2) action();
  };
}
