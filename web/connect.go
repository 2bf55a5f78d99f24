package web

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// connector is the dialog in which a model is set up.
type connector struct {
	// editing is the model whose settings these are, or nil for a new one.
	editing *model.Endpoint
	// key is what has been typed. It is never rendered, and keyField changes to empty its field.
	key      string
	keyField int
	job      string
	listed   []string
	status   string
}

const connectChoice = "connect"

var connectHandlers = map[string]handler{
	// Arg is the digest of a model to edit.
	"connect": func(a *App, m message) error {
		c := &connector{editing: a.models.find(m.Arg), keyField: a.models.lastJob}
		e := *cmp.Or(c.editing, &model.Endpoint{BaseURL: model.Providers()[0].BaseURL})
		f := formOf(value.Fields(e))
		f["provider"], f["token_cap"], f["remember"] = e.Provider().ID, text(a.models.tokenCap()), text(a.models.Keys[e.BaseURL] != "")
		if e.Prices != nil {
			f["price_in"], f["price_out"] = value.Text(e.Prices[0]), value.Text(e.Prices[1])
		}
		return a.show(c, f)
	},
	"connect-field": connecting(func(a *App, c *connector, m message) error {
		f := a.modal.form
		if m.Arg == "key" {
			c.key = m.Value
			return nil
		}
		before := model.Endpoint{BaseURL: f["base_url"]}
		f[m.Arg], c.status = m.Value, ""
		for _, p := range model.Providers() {
			if m.Arg == "provider" && p.ID == m.Value {
				f["base_url"] = p.BaseURL
			}
		}
		// A key typed for one host must not follow the form to another.
		if now := (model.Endpoint{BaseURL: f["base_url"]}); now.Host() != before.Host() {
			a.stopJob(c.job)
			c.key, c.keyField, c.listed, f["provider"] = "", c.keyField+1, nil, now.Provider().ID
		}
		return nil
	}),
	"connect-check": connecting(func(a *App, c *connector, _ message) error {
		e, err := c.endpoint(a.modal.form)
		if err != nil {
			return err
		}
		a.stopJob(c.job)
		c.status = "Checking…"
		c.job = a.startJob(model.Job{Endpoint: e}, func(news model.News) error {
			if c.listed, c.status = news.Models, ""; a.modal.dialog != c {
				return nil
			} else if news.Failure != nil {
				a.modal.problem = news.Failure.Error()
				return nil
			}
			c.status = "Connected. It lists " + prose.Count(len(c.listed), "model") + either(e.Model == "", ".", ", and "+e.Model+" answers.")
			if e.Model == "" && len(c.listed) == 1 {
				a.modal.form["model"] = c.listed[0]
			}
			return nil
		})
		return nil
	}),
	"connect-forget": connecting(func(a *App, c *connector, _ message) error {
		m := &a.models
		m.Endpoints = slices.DeleteFunc(m.Endpoints, func(e *model.Endpoint) bool { return e == c.editing })
		unused := func(address, _ string) bool {
			return !slices.ContainsFunc(m.Endpoints, func(e *model.Endpoint) bool { return e.BaseURL == address })
		}
		maps.DeleteFunc(m.keys, unused)
		maps.DeleteFunc(m.Keys, unused)
		for _, r := range a.runs {
			if r.live == c.editing {
				r.live = nil
			}
		}
		a.modal = modal{}
		a.saveModels()
		return nil
	}),
}

func connecting(handle func(*App, *connector, message) error) handler {
	return func(a *App, m message) error {
		if c, open := a.modal.dialog.(*connector); open {
			return handle(a, c, m)
		}
		return nil
	}
}

var moreSettings = []field{
	{name: "text_mode", tick: true, label: "Text mode", help: "For a model without tool calling: the tools are described in the prompt."},
	{name: "no_stream", tick: true, label: "Ask for each reply whole", help: "For an endpoint that cannot stream."},
	{name: "responses", tick: true, label: "Responses API", help: "Models that are known to need it get it anyway."},
	{name: "temperature", label: "Temperature", placeholder: "The provider's own"},
	{name: "max_tokens", label: "Output limit, in tokens", placeholder: text(model.DefaultMaxTokens)},
	{name: "idle_seconds", label: "Idle timeout, in seconds", placeholder: text(model.DefaultIdleSeconds)},
	{name: "token_cap", label: "Token cap for a run", help: "For every model. 0 is no cap."},
	{name: "price_in", label: "Input price", help: "Dollars for a million tokens, where the provider gives no cost."},
	{name: "price_out", label: "Output price"},
}

func (c *connector) endpoint(f form) (e model.Endpoint, err error) {
	numbers := map[string]float64{}
	for _, setting := range moreSettings {
		if typed := strings.TrimSpace(f[setting.name]); !setting.tick && typed != "" {
			n, isNumber := value.Number(strings.TrimPrefix(typed, "$"))
			if numbers[setting.name] = n; !isNumber || n < 0 || n > 1e9 {
				return e, fmt.Errorf("%s: expected a number from 0, not %q", strings.ToLower(setting.label), prose.Clip(typed, 30))
			}
		}
	}
	e = model.Endpoint{
		BaseURL: f["base_url"], Model: f["model"], Key: c.key, TextMode: f["text_mode"] == "true", NoStream: f["no_stream"] == "true",
		Responses: f["responses"] == "true", MaxTokens: int(numbers["max_tokens"]), IdleSeconds: int(numbers["idle_seconds"]),
	}
	if t, given := numbers["temperature"]; given {
		e.Temperature = &t
	}
	in, hasIn := numbers["price_in"]
	if out, hasOut := numbers["price_out"]; hasIn != hasOut {
		return e, errors.New("give both prices, or neither")
	} else if hasIn {
		e.Prices = &[2]float64{in, out}
	}
	return e.Tidied()
}

func (c *connector) title() string {
	return either(c.editing == nil, "Connect a model", "Model settings")
}

func (c *connector) body(a *App) templ.Component {
	providers := []choice{{"", "Another OpenAI-compatible endpoint"}}
	for _, p := range model.Providers() {
		providers = append(providers, choice{p.ID, p.Name})
	}
	address, _ := model.BaseURL(a.modal.form["base_url"])
	return connectForm(c, providers, a.modal.form, a.models.keys[address] != "")
}

func (c *connector) submit(a *App) error {
	m, f := &a.models, a.modal.form
	e, err := c.endpoint(f)
	if err != nil {
		return err
	} else if e.Model == "" {
		return errors.New("name a model; Check the connection lists them")
	}
	key := cmp.Or(e.Key, m.keys[e.BaseURL])
	m.keys, m.Keys = withKey(m.keys, e.BaseURL, key), withKey(m.Keys, e.BaseURL, either(f["remember"] == "true", key, ""))
	kept := cmp.Or(m.find(e.Digest()), c.editing)
	if kept == nil {
		kept = &model.Endpoint{}
		m.Endpoints = append(m.Endpoints, kept)
	}
	e.Key = ""
	*kept = e
	if m.TokenCap = nil; strings.TrimSpace(f["token_cap"]) != "" {
		tokens, _ := value.Number(strings.TrimSpace(f["token_cap"])) // endpoint has checked it
		m.TokenCap = new(int(tokens))
	}
	a.saveModels()
	switch a.page {
	case playgroundPage:
		return a.setDriver(e.Digest())
	case evaluatePage:
		a.evaluation.Form[e.Digest()] = "true"
	}
	return nil
}

func withKey(keys map[string]string, address, key string) map[string]string {
	if keys == nil {
		keys = map[string]string{}
	}
	if keys[address] = key; key == "" {
		delete(keys, address)
	}
	return keys
}
