import type { Plugin } from 'vite';

/** Under `npm run dev`, routes as the real server does: the portal has its own page, and the API is another process. */
export function development(): Plugin {
  const api = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
  return {
    name: 'development',
    apply: 'serve',
    config: () => ({
      server: {
        proxy: {
          '^/(graphql|healthz|(settings|site)\\.json|manifest\\.|icons/|texts/|pictures/|files/|exports/|newsletter/)':
            api,
        },
      },
    }),
    configureServer({ middlewares }) {
      middlewares.use((request, _response, next) => {
        if (request.url?.startsWith('/client-portal')) request.url = '/portal.html';
        next();
      });
    },
  };
}
