import type { Evidence } from './evidence.js';

/** A small neural network with one hidden layer, and a way straight past it. Each row ends in its bias. */
export interface Network {
  /** The names of the evidence that it was trained on, in order. */
  readonly inputs: readonly string[];
  readonly direct: number[];
  readonly hidden: number[][];
  readonly output: number[];
}

export const inputsOf = (evidence: Evidence): number[] => Object.values(evidence).concat(1);

function dot(a: readonly number[], b: readonly number[]) {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** The chance that a teacher would accept the picture for the word, and the hidden layer's values. */
export function judge(
  network: Network,
  inputs: readonly number[],
): { fit: number; units: number[] } {
  const units = network.hidden.map((weights) => Math.max(0, dot(weights, inputs)));
  const sum = dot(network.direct, inputs) + dot(network.output, units);
  return { fit: 1 / (1 + Math.exp(-sum)), units };
}
