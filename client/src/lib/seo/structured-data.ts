import { firm } from '#common/firm';
import { absoluteUrl, type PageMeta, sharingImagePath } from './page-meta';

const FIRM_ID = absoluteUrl('/#firm');

function organization(): object {
  const dollars = Object.values(firm.planPrices).map((cents) => cents / 100);
  return {
    '@type': 'AccountingService',
    '@id': FIRM_ID,
    name: firm.name,
    url: absoluteUrl('/'),
    logo: absoluteUrl('/icons/icon-512.png'),
    image: absoluteUrl(sharingImagePath('/')),
    email: firm.email,
    telephone: firm.phone.dial,
    address: {
      '@type': 'PostalAddress',
      streetAddress: firm.address.street,
      addressLocality: firm.address.city,
      addressRegion: firm.address.provinceCode,
      postalCode: firm.address.postalCode,
      addressCountry: 'CA',
    },
    geo: { '@type': 'GeoCoordinates', ...firm.geo },
    areaServed: firm.address.province,
    openingHours: `Mo-Fr ${firm.hours.office.opens}-${firm.hours.office.closes}`,
    priceRange: `$${Math.min(...dollars)}-$${Math.max(...dollars)}`,
    currenciesAccepted: 'CAD',
    paymentAccepted: firm.paymentAccepted.join(', '),
    sameAs: firm.social.map(({ url }) => url),
  };
}

function article({ title, description, path, article: details }: PageMeta): object[] {
  if (!details || path === null) return [];
  const byline = { '@type': 'Organization', name: firm.name, url: absoluteUrl('/') };
  return [
    {
      '@type': 'Article',
      headline: title,
      description,
      image: absoluteUrl(sharingImagePath(path)),
      datePublished: details.date,
      articleSection: details.category,
      inLanguage: 'en-CA',
      mainEntityOfPage: absoluteUrl(path),
      author: byline,
      publisher: { '@id': FIRM_ID },
    },
  ];
}

export function structuredData(meta: PageMeta): object[] {
  return [organization(), ...article(meta), ...(meta.structuredData ?? [])].map((record) => ({
    '@context': 'https://schema.org',
    ...record,
  }));
}
