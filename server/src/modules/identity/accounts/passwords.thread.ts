import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common';

const estimator = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength: 64 });

/** From 0, for one of the first guesses, to 4. */
export const strengthOf = (password: string, obvious: string[]): number => estimator.check(password, obvious).score;
