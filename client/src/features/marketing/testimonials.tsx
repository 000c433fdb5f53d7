import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { useSettings } from '../../lib/settings';
import { Section } from '../../ui/site/section';
import classes from './local/local-page.module.css';

const SAMPLES = [
  'A bookkeeping client’s own words go here: what the books were like before, and what changed.',
  'A tax client’s own words go here: the question they brought, and how it was answered.',
  'A new owner’s own words go here: what the first months of working together were like.',
].map((quote) => ({ quote, name: 'Sample testimonial', business: 'Not a real review' }));

/** Canadian law requires real testimonials, so the samples show only in trial mode. */
export function Testimonials(): ReactNode {
  const { mode } = useSettings();
  const samples = mode === 'trial' ? SAMPLES : [];
  const testimonials = firm.testimonials.length > 0 ? firm.testimonials : samples;
  if (testimonials.length === 0) return null;
  return (
    <Section ground="sky" eyebrow="Testimonials" title="What clients say">
      <div className={classes.quotes}>
        {testimonials.map(({ quote, name, business }) => (
          <figure key={name + quote}>
            <div className={classes.stars} role="img" aria-label="5 stars">
              {[1, 2, 3, 4, 5].map((star) => (
                <Star key={star} size={18} fill="currentColor" strokeWidth={0} />
              ))}
            </div>
            <blockquote>{quote}</blockquote>
            <figcaption>
              <strong>{name}</strong> {business}
            </figcaption>
          </figure>
        ))}
      </div>
    </Section>
  );
}
