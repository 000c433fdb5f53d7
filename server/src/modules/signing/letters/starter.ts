import type { LetterTemplate } from './template.entity';

export const STARTER: LetterTemplate = {
  id: 'tax-return',
  name: 'Tax return engagement',
  renews: true,
  body: `Dear {client},

Thank you for choosing {firm}. This letter sets out what we will do for you for {year}, and what we need from you.

# What we will do
We will prepare your income tax return for {year} from the information that you give us. We will not audit, review or otherwise verify that information. We will file the return once you have read it and signed the authorization to file.

# What we need from you
You are responsible for giving us complete and accurate information in good time, including all income and any property held outside Canada. Please keep your slips and receipts for six years. Paying any tax that is owing, by its due date, remains your responsibility.

# Our fee
Our fee for this work is {fee}, plus applicable taxes. If the work turns out to be more than we expect, we will tell you before we do it. Answering a later review or audit is separate work.

# Your privacy
We use your information only for this work, and disclose it only with your consent or where the law or our professional body requires it.

Either of us may end this engagement by writing to the other. If you agree to these terms, please sign below.`,
};
