/** Where a key moves the focus in a grid. Nothing, for any other key. */
export function moveInGrid(
  key: string,
  index: number,
  { count, columns, rtl }: { count: number; columns: number; rtl: boolean },
): number | undefined {
  const forward = rtl ? -1 : 1;
  const target = {
    ArrowRight: index + forward,
    ArrowLeft: index - forward,
    ArrowDown: index - (index % columns) + columns < count ? index + columns : index,
    ArrowUp: index < columns ? index : index - columns,
    Home: 0,
    End: count,
  }[key];
  return target && Math.max(0, Math.min(target, count - 1));
}
