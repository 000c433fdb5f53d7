import { firm, shows } from '#common/firm/current';
import { absoluteUrl, type PageMeta, sharingImagePath } from './page-meta';

function organization(): object {
  const dollars = firm.plans.map(({ price }) => price / 100);
  return {
    '@type': 'AccountingService',
    '@id': absoluteUrl('/#firm'),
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
    geo: firm.geo ? { '@type': 'GeoCoordinates', ...firm.geo } : undefined,
    areaServed: firm.address.province,
    openingHours: `${firm.days.replace(/(\w\w)\w/g, '$1')} ${firm.hours.office.opens}-${firm.hours.office.closes}`,
    priceRange: shows('pricing') ? `$${Math.min(...dollars)}-$${Math.max(...dollars)}` : undefined,
    currenciesAccepted: 'CAD',
    paymentAccepted: firm.paymentAccepted.join(', ') || undefined,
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
      publisher: { '@id': absoluteUrl('/#firm') },
    },
  ];
}

export function structuredData(meta: PageMeta): object[] {
  return [organization(), ...article(meta), ...(meta.structuredData ?? [])].map((record) => ({
    '@context': 'https://schema.org',
    ...record,
  }));
}
