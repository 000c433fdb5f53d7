// Reserved domains and phone numbers, and the sample firm's own name, street, postal code and tax numbers.
const SAMPLE = /\bexample\.com\b|555-?01\d\d$|^Quarter Section\b|\bSample\b|^S7K 0A0$|^0{7}/;

export const isSampleText = (text: string): boolean => SAMPLE.test(text);
