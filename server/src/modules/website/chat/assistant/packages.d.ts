declare module 'damerau-levenshtein' {
  export default function distance(from: string, to: string): { steps: number };
}
