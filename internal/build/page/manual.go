package main

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/agentpad/agentpad/internal/server/csp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

const (
	// contentsHeading begins the part of the README that is the manual's first page.
	contentsHeading = "\n## The manual\n"
	schemaFile      = "docs/scenario.schema.json"
)

var (
	//go:embed manual.html
	manualLayout string
	markdown     = goldmark.New(goldmark.WithExtensions(extension.Table))
	notInAnchor  = regexp.MustCompile(`[^\pL\pN _-]`)
)

// manualPage is one page, as manual.html needs it.
type manualPage struct {
	Address, Title string
	Body           template.HTML
	// Paths are the navigation.
	Paths  []manualPath
	Policy string
}

// manualPath is a heading of the contents, with the pages that are linked under it.
type manualPath struct {
	Title string
	Pages []manualPage
}

// writeManual writes the folder manual/. No visit fetches it unasked, so it is outside the budget and the service worker.
func writeManual(out *output) error {
	files, err := renderManual(os.DirFS("."))
	if err != nil {
		return err
	}
	var failed [4]error
	files["manual.css"], failed[0] = stylesheetFrom("assets/manual.css")
	files["manual.js"], failed[1] = bundle("assets/manual.js")
	files["icon.svg"], failed[2] = os.ReadFile("web/assets/icon.svg")
	files[path.Base(schemaFile)], failed[3] = os.ReadFile(schemaFile)
	if err := errors.Join(failed[:]...); err != nil {
		return err
	}
	for name, content := range files {
		if _, err := out.put("manual/"+name, content, out.quality); err != nil {
			return err
		}
	}
	return nil
}

// renderManual gives the HTML of the README's contents and of each page in docs, by file name.
func renderManual(repository fs.FS) (map[string][]byte, error) {
	readme, err := fs.ReadFile(repository, "README.md")
	if err != nil {
		return nil, err
	}
	// Git may have changed the line endings.
	_, contents, found := strings.Cut(strings.ReplaceAll(string(readme), "\r\n", "\n"), contentsHeading)
	if !found {
		return nil, fmt.Errorf("README.md has no heading %q", strings.TrimSpace(contentsHeading))
	}
	contents, _, _ = strings.Cut(contents, "\n## ")
	index, err := renderPage("README.md", []byte("# The manual\n"+strings.ReplaceAll(contents, "\n### ", "\n## ")))
	if err != nil {
		return nil, err
	}
	pages := []manualPage{index}
	names, _ := fs.Glob(repository, "docs/*.md") // only a malformed pattern is an error
	for _, name := range names {
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return nil, err
		}
		page, err := renderPage(name, source)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		pages = append(pages, page)
	}
	layout := template.Must(template.New("").Parse(manualLayout))
	files := map[string][]byte{}
	for _, page := range pages {
		page.Paths, page.Policy = index.Paths, csp.Page
		var html bytes.Buffer
		if err := layout.Execute(&html, page); err != nil {
			return nil, err
		}
		files[page.Address] = html.Bytes()
	}
	return files, nil
}

// renderPage also lists, in Paths, the links under each of the page's headings.
func renderPage(name string, source []byte) (manualPage, error) {
	page := manualPage{Address: servedAs(name)}
	document := markdown.Parser().Parse(text.NewReader(source))
	used := map[string]int{}
	for _, node := range descendants(document) {
		switch node := node.(type) {
		case *ast.Heading:
			title := plainText(node, source)
			node.SetAttributeString("id", anchor(title, used))
			if node.Level == 1 {
				page.Title = title
			} else {
				page.Paths = append(page.Paths, manualPath{Title: title})
			}
		case *ast.Link:
			if relink(node, name) && page.Paths != nil {
				last := &page.Paths[len(page.Paths)-1]
				last.Pages = append(last.Pages, manualPage{Address: string(node.Destination), Title: plainText(node, source)})
			}
		}
	}
	var html bytes.Buffer
	err := markdown.Renderer().Render(&html, source, document)
	// What scrolls sideways has to be within reach of the keyboard.
	page.Body = template.HTML(strings.NewReplacer("<pre>", `<pre tabindex="0">`, "<table>", `<table tabindex="0">`).Replace(html.String()))
	return page, err
}

// servedAs is the name in manual/ of a file of the repository, or empty if it is not served.
func servedAs(file string) string {
	switch {
	case file == "README.md":
		return "index.html"
	case file == schemaFile:
		return path.Base(file)
	case path.Dir(file) == "docs" && path.Ext(file) == ".md":
		return strings.TrimSuffix(path.Base(file), ".md") + ".html"
	}
	return ""
}

// relink points a link in the file from at the served page. The source code is not served, so a link to that leaves only its words.
func relink(link *ast.Link, from string) (kept bool) {
	file, fragment, hasFragment := strings.Cut(string(link.Destination), "#")
	if file == "" || strings.Contains(file, ":") {
		return true
	}
	address := servedAs(path.Join(path.Dir(from), file))
	if address == "" {
		parent := link.Parent()
		for link.HasChildren() {
			parent.InsertBefore(parent, link, link.FirstChild())
		}
		parent.RemoveChild(parent, link)
		return false
	}
	if hasFragment {
		address += "#" + fragment
	}
	link.Destination = []byte(address)
	return true
}

// anchor names a heading as GitHub does, so that one link works in both places. goldmark's own names differ.
func anchor(title string, used map[string]int) string {
	name := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title), ""), " ", "-")
	used[name]++
	if used[name] > 1 {
		return fmt.Sprint(name, "-", used[name]-1)
	}
	return name
}

func descendants(node ast.Node) (all []ast.Node) {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all = append(append(all, child), descendants(child)...)
	}
	return all
}

func plainText(node ast.Node, source []byte) string {
	var words []byte
	for _, each := range descendants(node) {
		if part, is := each.(*ast.Text); is {
			words = append(words, part.Value(source)...)
		}
	}
	return string(words)
}
