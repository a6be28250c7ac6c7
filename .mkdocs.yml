site_name: tailbound
site_description: Certified concentration bounds
site_dir: build/site
use_directory_urls: false

theme:
  name: material
  font: false
  palette: {primary: blue grey, accent: teal}
  features: [navigation.top, search.highlight]

hooks: [docs/site/hooks.py]
extra_css: [katex/katex.min.css, site/manual.css]
extra_javascript: [katex/katex.min.js, site/mathematics.js]

markdown_extensions:
  - tables
  - toc: {permalink: true}
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.arithmatex: {generic: true}

# hooks.py adds the pages under bounds/.
nav:
  - Home: index.md
  - Using it:
      - guide/install.md
      - guide/cpp.md
      - guide/python.md
      - guide/program.md
      - guide/data_files.md
      - guide/bandits.md
      - guide/coming_from.md
  - Understanding it:
      - guide/choosing.md
      - guide/readings.md
      - guide/union_bounds.md
      - guide/central_limit.md
      - guide/certified.md
  - Recipes:
      - recipes/classifier.md
      - recipes/kl_ucb.md
      - recipes/ab_test.md
      - recipes/committee.md
  - Derivations: []
  - Checking it:
      - trust.md
      - guide/property_tests.md
      - performance.md
  - Working on it:
      - guide/architecture.md
      - guide/adding_a_bound.md
