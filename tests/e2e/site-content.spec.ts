import { firm } from '#common/firm';
import { expect, test } from '../support/e2e';

const CALL = `tel:${firm.phone.dial}`;
const PRICING = [
  'Transparent Pricing; Plans starting at $100/month; Essentials; Growth; Most Popular; Pro',
  'Get Started with Essentials > /contact?plan=essentials; Get Started with Growth > /contact?plan=growth',
  'Get Started with Pro > /contact?plan=pro',
];

/** What each page must say, separated by semicolons. "Label > address" is a link. */
const REQUIRED: Record<string, string[]> = {
  '/': [
    'Schedule a Discovery Call > /contact#book; Service Highlights; Financial statements preparation',
    'GST & PST filing & remittance; Personalized tax planning; Secure cloud backup; Email, chat & phone support',
    'Bookkeeping Services; Strategic Accounting; Tax Optimization; View All Services > /services',
    'Learn More > /bookkeeping; Learn More > /accounting; Learn More > /tax',
    ...PRICING,
  ],
  '/services': [
    'Bookkeeping Services; Transaction Management; Reconciliations; Payroll & Reporting',
    'Strategic Accounting; Financial Analysis; Budgeting & Forecasting; Business Insights',
    'Tax Services; Tax Preparation; Tax Planning; Year-Round Support; Get a Free Consultation > /contact',
  ],
  '/our-approach': [
    'Partnership First; Strategic Focus; Growth-Oriented; Compliance & Security; Discovery & Assessment',
    'Custom Strategy Development; Implementation & Optimization; Ongoing Support & Growth',
    'Schedule a Discovery Call > /contact#book; Explore Our Services > /services',
  ],
  '/bookkeeping': [
    'Automated Data Entry; Regular Financial Reports; Bank Reconciliation; Monthly Close Process',
    ...PRICING,
  ],
  '/accounting': [
    'Financial Analysis & Reporting; Management Accounting; Financial Planning & Forecasting; Business Insights',
    'Initial Assessment; Custom Plan; Implementation; Ongoing Support',
  ],
  '/tax': [
    'Business Tax Preparation; Tax Planning & Strategy; Tax Optimization; Year-Round Support',
    'Jan-Mar; Apr-Jun; Jul-Sep; Oct-Dec; Why choose us; Book a Tax Consultation > /contact#book',
  ],
  '/pricing': PRICING,
  '/contact': [
    'Mon-Fri 8am-6pm; within 24 hours; Emergency support 24/7; Onboarding within 48 hours; Office Location',
    `Business Hours; all industries; QuickBooks Online and Xero; Call ${firm.phone.display} > ${CALL}`,
  ],
  '/cpa-near-me-saskatoon': [
    'Your Local CPA in Saskatoon; Saskatoon Based; Same-Day Response; Get Your Free Consultation > /contact',
    `Small Business Accounting; Schedule Free Consultation > /contact#book; Call ${firm.phone.display} > ${CALL}`,
  ],
  '/blog/tax-strategies-2025': ['Back to Blog > /blog; 2025 tax year; contact us > /contact'],
  '/privacy-policy': [`Last updated; ${firm.email}`],
};

test('each page has its required labels and links', async ({ page, request }) => {
  for (const [path, lines] of Object.entries(REQUIRED)) {
    const missing = await page.evaluate(
      ({ html, wanted }) => {
        const main = new DOMParser().parseFromString(html, 'text/html').querySelector('main')!;
        const linksTo = (address: string) => [...main.querySelectorAll(`a[href="${address}"]`)];
        return wanted.filter((item) => {
          const [label = '', address] = item.split(' > ');
          return !(address ? linksTo(address) : [main]).some(({ textContent }) => textContent.includes(label));
        });
      },
      { html: await (await request.get(path)).text(), wanted: lines.flatMap((line) => line.split('; ')) },
    );
    expect.soft(missing, path).toEqual([]);
  }
});

test('sample testimonials are marked, and are absent from the page that production shows', async ({
  page,
  request,
}) => {
  expect(await (await request.get('/cpa-near-me-saskatoon')).text()).not.toContain('Sample testimonial');
  await page.goto('/cpa-near-me-saskatoon');
  const samples = page.getByRole('figure').filter({ hasText: 'Sample testimonial' });
  await expect(samples.getByRole('img', { name: '5 stars' })).toHaveCount(3);
});
