export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion)').matches;
