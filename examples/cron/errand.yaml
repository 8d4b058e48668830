# Goes in ~/digest, beside a .env that sets OPENROUTER_API_KEY and NOTION_TOKEN.
limits: { max_cost_usd: 0.05 }
servers:
  notion:
    preset: notion
    env: { NOTION_TOKEN: "${NOTION_TOKEN}" }
    tools:
      API-patch-block-children: { approval: auto }
