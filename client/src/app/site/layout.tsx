import './site.css';
import { type ReactNode, useRef } from 'react';
import { useLocation } from 'react-router';
import { ChatLauncher } from '../../features/website/chat/chat-launcher';
import { CookieBanner } from '../../features/website/consent/cookie-banner';
import { NewsletterForm } from '../../features/website/newsletter/newsletter-form';
import { ToastRegion } from '../../ui/site/toast';
import { UpdatePrompt } from '../../ui/update-prompt';
import { Footer } from './footer';
import { Header } from './header';
import classes from './layout.module.css';
import { PageErrorBoundary } from './page-error-boundary';
import { ScrollToTop } from './scroll-to-top';
import { useArrival } from './use-arrival';

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useArrival(main);
  return (
    <>
      <a className={classes.skip} href="#main">
        Skip to content
      </a>
      <Header />
      <main id="main" ref={main} tabIndex={-1} className={classes.main}>
        <PageErrorBoundary key={pathname}>{children}</PageErrorBoundary>
      </main>
      <Footer newsletterForm={<NewsletterForm source="footer_newsletter" label="Footer newsletter" />} />
      <CookieBanner />
      <ScrollToTop focusTarget={main} />
      <ChatLauncher />
      <ToastRegion />
      <UpdatePrompt />
    </>
  );
}
