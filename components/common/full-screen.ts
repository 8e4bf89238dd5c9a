/** Call it within the user's gesture. A browser that refuses leaves the page as it is. */
export function toggleFullScreen(element: Element): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : element.requestFullscreen();
  change.catch(() => undefined);
}
