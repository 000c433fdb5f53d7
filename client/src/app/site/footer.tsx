import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { firm, shows } from '#common/firm/current';
import { localPath } from '#common/firm/pages';
import { useSettings } from '../../lib/settings';
import { ButtonLink } from '../../ui/site/button';
import classes from './footer.module.css';
import { LEGAL_LINKS, type NavItem, SERVICE_LINKS, shown } from './navigation';
import { Wordmark } from './wordmark';

const companyLinks = (): NavItem[] => [
  { label: 'Our Approach', to: '/our-approach' },
  { label: 'Blog', to: '/blog' },
  { label: `CPA in ${firm.address.city}`, to: localPath() },
  { label: 'Contact', to: '/contact' },
];

function items(links: NavItem[]): ReactNode {
  return shown(links).map(({ label, to }) => (
    <li key={to}>
      <Link to={to}>{label}</Link>
    </li>
  ));
}

/** The form sits on the night ground, in a column 288 to 380 px wide. */
export function Footer({ newsletterForm }: { newsletterForm?: ReactNode }): ReactNode {
  const { features } = useSettings();
  const { street, city, province, postalCode } = firm.address;
  return (
    <footer className={classes.footer} data-ground="night">
      <div className={classes.invitation}>
        <h2>Let’s look at your books together.</h2>
        <ButtonLink to="/contact" arrow>
          Start Your Free Consultation
        </ButtonLink>
      </div>
      <div className={classes.columns}>
        <div className={classes.firm}>
          <Wordmark onDark />
          <address>
            <p>
              {street}
              <br />
              {city}, {province} {postalCode}
            </p>
            <a href={`tel:${firm.phone.dial}`}>{firm.phone.display}</a>
            <a href={`mailto:${firm.email}`}>{firm.email}</a>
          </address>
        </div>
        <nav aria-labelledby="footer-services">
          <h3 id="footer-services">Services</h3>
          <ul className={classes.links}>
            {items([...SERVICE_LINKS, { label: 'Pricing', to: '/pricing' }])}
            {features.calculator && items([{ label: 'Remuneration Calculator', to: '/calculator' }])}
          </ul>
        </nav>
        <nav aria-labelledby="footer-company">
          <h3 id="footer-company">Company</h3>
          <ul className={classes.links}>
            {items(companyLinks())}
            <li>
              <a href="/client-portal">Client Portal</a>
            </li>
          </ul>
        </nav>
        <div className={classes.newsletter}>
          <h3>Newsletter</h3>
          <p>Filing dates and rule changes that matter to {province} businesses.</p>
          {newsletterForm}
        </div>
      </div>
      <div className={classes.smallPrint}>
        <p>© {firm.name}</p>
        <nav aria-label="Legal">
          <ul className={classes.row}>{items(LEGAL_LINKS)}</ul>
        </nav>
        <ul className={classes.row} aria-label="Follow us">
          {[...firm.social, ...(shows('blog') ? [{ label: 'RSS', url: '/rss.xml' }] : [])].map(({ label, url }) => (
            <li key={label + url}>
              <a href={url} rel="noreferrer">
                {label}
              </a>
            </li>
          ))}
        </ul>
      </div>
    </footer>
  );
}
