"""The backend of the web edition, which runs under Pyodide.

`gridiron_page` is the page's JavaScript, from tools/release/web_site/page. It draws, plays sounds
and reports input, and knows nothing of the game.
"""
