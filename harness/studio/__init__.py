"""The workbench in a browser. Its logic is in `workbench/editing`.

`server` takes the page's calls, once `guard` has let them in. `session` answers those about the
files. `views` answers those about the rules, in one of the `workers`. `page/studio.js` starts the
page.
"""
