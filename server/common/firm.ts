/**
 * What a first start loads. From then on an owner changes these under Settings, and code reads `firm/current.ts`.
 * As shipped this is a sample firm, with a 555-01xx number and example.com addresses.
 */

export interface Testimonial {
  quote: string;
  name: string;
  business: string;
}

export interface Firm {
  name: string;
  /** Fits under an icon on a phone's home screen. */
  shortName: string;
  /** The public address, without a trailing slash: canonical links, the sitemap and sharing tags use it. */
  siteUrl: string;
  email: string;
  phone: { display: string; dial: string };
  address: { street: string; city: string; province: string; provinceCode: string; postalCode: string };
  geo: { latitude: number; longitude: number };
  /** Instants are stored in UTC and shown in this zone. */
  timeZone: string;
  /** Monday to Friday, on the 24-hour clock. */
  hours: Record<'phone' | 'office', { opens: string; closes: string }>;
  social: { label: string; url: string }[];
  taxNumbers: { gst: string; pst: string };
  /** Percentages, each of the price before tax. */
  salesTax: { gst: number; pst: number };
  /** An invoice sent with a blank number takes this and the next in sequence, as in INV-0001. */
  invoicePrefix: string;
  eTransferEmail: string;
  /** What search engines are told that the office takes. Invoices ask for an e-Transfer, and the portal takes no payment. */
  paymentAccepted: string[];
  /** Whole cents a month. */
  planPrices: Record<'essentials' | 'growth' | 'pro', number>;
  /** Canadian law requires real ones, so production shows the section only once this holds the firm's own. */
  testimonials: Testimonial[];
}

export const firm: Firm = {
  name: 'Quarter Section CPA',
  shortName: 'Quarter Section',
  siteUrl: 'https://www.example.com',
  email: 'hello@example.com',
  phone: { display: '(306) 555-0142', dial: '+13065550142' },
  address: {
    street: '100 Sample Street, Suite 4',
    city: 'Saskatoon',
    province: 'Saskatchewan',
    provinceCode: 'SK',
    postalCode: 'S7K 0A0',
  },
  geo: { latitude: 52.1332, longitude: -106.67 },
  timeZone: 'America/Regina',
  hours: { phone: { opens: '08:00', closes: '18:00' }, office: { opens: '09:00', closes: '17:00' } },
  social: [
    { label: 'LinkedIn', url: 'https://www.example.com/linkedin' },
    { label: 'Facebook', url: 'https://www.example.com/facebook' },
    { label: 'Instagram', url: 'https://www.example.com/instagram' },
  ],
  taxNumbers: { gst: '000000000 RT0001', pst: '0000000' },
  salesTax: { gst: 5, pst: 6 },
  invoicePrefix: 'INV-',
  eTransferEmail: 'payments@example.com',
  paymentAccepted: ['Cash', 'Credit Card', 'Bank Transfer'],
  planPrices: { essentials: 10_000, growth: 25_000, pro: 50_000 },
  testimonials: [],
};
