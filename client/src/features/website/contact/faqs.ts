export const faqs = [
  {
    question: 'How quickly can you start?',
    answer:
      'Onboarding starts within 48 hours of your go-ahead. We send an engagement letter and your portal invitation, then ask for access to your books. If you are months behind, we quote the catch-up work before we begin it.',
  },
  {
    question: 'Which industries do you work with?',
    answer:
      'We work with small businesses and solopreneurs in all industries, including trades, farms, retail, online stores and professional services. If your situation calls for a specialist, we will say so on the first call.',
  },
  {
    question: 'Which accounting software do you support?',
    answer:
      'QuickBooks Online and Xero. If you already use one, we work in your file. If you keep a spreadsheet or a box of receipts, we help you choose one and move your records into it.',
  },
  {
    question: 'How do you keep my data secure?',
    answer:
      'You send documents through our invitation-only client portal instead of by email. They are encrypted on the way to us and in storage, only you and our staff can open them, and every upload and download is logged.',
  },
];
