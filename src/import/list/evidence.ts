/** The part of the items, from 0 to 1, that pass a test. */
export const shareOf = <Item>(
  items: readonly Item[],
  passes: (item: Item, index: number) => unknown,
): number => items.filter(passes).length / (items.length || 1);

/** Whether numbers mostly go up by one, starting over at 1 as often as they like. */
export const countUp = (numbers: readonly number[]): boolean =>
  shareOf(numbers, (number, at) => at === 0 || number === 1 || number - 1 === numbers[at - 1]) >
  0.7;

/** Whether values mostly equal the one before. */
export const repeat = (values: readonly unknown[]): boolean =>
  shareOf(values, (value, at) => value === values[at - 1]) >= 0.5;
