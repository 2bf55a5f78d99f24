package server

import (
	"fmt"
	"html"
	"net/http"
)

// This is not a template, because html/template or templ would add a good deal to the Worker.
const previewPage = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%[1]s · agentpad</title>
<meta name="description" content="%[2]s">
<meta property="og:site_name" content="agentpad">
<meta property="og:type" content="website">
<meta property="og:title" content="%[1]s">
<meta property="og:description" content="%[2]s">
<meta name="twitter:card" content="summary">
%[3]s
</head>
<body>
<h1>%[1]s</h1>
<p>%[2]s</p>
<p><a href="%[4]s">Open agentpad</a></p>
</body>
</html>
`

// preview shows a chat program what the link holds, and sends a browser on to it.
// It does so even for an unknown ID, which may be too new to have reached this
// copy of the store: the page retries.
func (l *links) preview(w http.ResponseWriter, r *http.Request) {
	id, found, err := l.find(r)
	status, target, refresh := http.StatusOK, "../", ""
	if err != nil {
		status, _ = storeFailure(err)
		found.Title, found.Description = "A shared run", "Open it to step through an agent's cycles."
	}
	if id == "" {
		found.Title, found.Description = "This short link is cut or mistyped", "Check it against the original."
	} else {
		target += "#s=" + id
		refresh = `<meta http-equiv="refresh" content="0; url=` + target + `">`
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	fmt.Fprintf(w, previewPage, html.EscapeString(found.Title), html.EscapeString(found.Description), refresh, target)
}
