"""The Trends page, one module a tab. Its figures are the tools' own results, so Ask cannot say otherwise."""
