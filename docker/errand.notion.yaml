# For the `notion` profile of docker-compose.yml.
servers:
  notion:
    preset: notion
    url: http://notion:3000/mcp
    headers: { Authorization: "Bearer ${NOTION_MCP_AUTH_TOKEN}" }
