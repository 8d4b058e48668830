# Goes in .github/workflows. Needs the variable ERRAND_URL and the secret ERRAND_API_KEY.
name: Release notes to Notion
on:
  release:
    types: [published]
permissions: {}
jobs:
  errand:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - env:
          ERRAND_URL: ${{ vars.ERRAND_URL }}
          ERRAND_API_KEY: ${{ secrets.ERRAND_API_KEY }}
          # Passed as environment variables, because interpolating them into the script would allow code injection.
          RELEASE_ID: ${{ github.event.release.id }}
          NOTES: ${{ github.event.release.body }}
        run: |
          node --input-type=module <<'END'
          const { ERRAND_URL, ERRAND_API_KEY, RELEASE_ID, NOTES } = process.env;
          const response = await fetch(`${ERRAND_URL}/run`, {
            method: "POST",
            headers: { authorization: `Bearer ${ERRAND_API_KEY}`, "idempotency-key": `release-${RELEASE_ID}` },
            body: JSON.stringify({
              prompt: `Append a short summary of these release notes to 'Digest'.\n\n${NOTES}`,
              require_tools: ["notion.API-patch-block-children"],
            }),
          });
          // A run has an id and an error; a rejected request has a detail.
          const { id, status, error, warnings, detail } = await response.json();
          console.log(JSON.stringify({ id, status, error, warnings, detail }));
          process.exitCode = response.ok ? 0 : 1;
          END
