package models

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// User is a screen that puts a model to use as soon as it has been set up.
type User interface {
	UseModel(digest string) error
}

// ConnectChoice is the value of "Connect a model…" in a list of drivers.
const ConnectChoice = "connect"

// connectDialog is where a model is set up.
type connectDialog struct {
	*Service
	// editing is the model whose settings these are, or nil for a new one.
	editing *model.Endpoint
	// key is what has been typed. It is never rendered, and keyField gives each dialog a field of its own.
	key      string
	keyField int
	// keyHost is the host that the key is meant for. It is empty while the key waits for an address.
	keyHost string
	// addressChosen is false while the base URL is only what the form opened with.
	addressChosen bool
	checking      *Job
	listed        []string
	status        string
}

// Connect opens the settings of the model with a digest, or else those of a new one.
func (s *Service) Connect(digest string) error {
	if e := s.Find(digest); e != nil && e.Relay != "" {
		return s.openClassDialog()
	} else if e != nil && e.InPage() {
		return s.OpenBrowser(e)
	}
	c := &connectDialog{Service: s, editing: s.Find(digest), keyField: s.lastJob}
	c.addressChosen = c.editing != nil
	e := *cmp.Or(c.editing, &model.Endpoint{BaseURL: model.Providers()[0].BaseURL})
	f := parts.FormOf(value.Fields(e))
	f["provider"], f["token_cap"], f["remember"] = e.Provider().ID, ui.Text(s.TokenCap()), ui.Text(s.stored.Keys[e.BaseURL] != "")
	if e.Prices != nil {
		f["price_in"], f["price_out"] = value.Text(e.Prices[0]), value.Text(e.Prices[1])
	}
	return s.host.Open(c, f)
}

// Connecting reports whether a model's settings are open.
func (s *Service) Connecting() bool {
	_, open := s.host.Dialog().(*connectDialog)
	return open
}

func hostOf(f ui.Form) string {
	return model.Endpoint{BaseURL: strings.TrimSpace(f["base_url"])}.Host()
}

// openAIKey starts a key that can only be meant for the provider that the form opens with.
const openAIKey = "sk-proj-"

func (c *connectDialog) setField(msg ui.Msg) error {
	f := c.host.Form()
	if msg.Arg == "key" {
		// More typing in a key that is being held back does not release it.
		if c.key = msg.Value; c.key == "" {
			c.keyHost = ""
		}
		c.settleKey(f)
		return nil
	}
	before := hostOf(f)
	f[msg.Arg], c.status = msg.Value, ""
	switch msg.Arg {
	case "provider":
		i := slices.IndexFunc(model.Providers(), func(p model.Provider) bool { return p.ID == msg.Value })
		if f["base_url"], c.addressChosen = "", true; i >= 0 {
			f["base_url"] = model.Providers()[i].BaseURL
		}
	case "base_url":
		c.addressChosen, f["provider"] = true, model.Endpoint{BaseURL: msg.Value}.Provider().ID
	default:
		c.settleKey(f)
	}
	if hostOf(f) != before {
		c.checking.Cancel()
		c.listed = nil
	}
	return nil
}

// settleKey ties a key to the form's host, once the person has both chosen that and moved on from it.
func (c *connectDialog) settleKey(f ui.Form) {
	if c.key != "" && c.keyHost == "" && (c.addressChosen || strings.Contains(c.key, openAIKey)) {
		c.keyHost = hostOf(f)
	}
}

// keyIsForAnother is true when the address has changed under a key. The key stays in its field, and is not sent.
func (c *connectDialog) keyIsForAnother(f ui.Form) bool {
	return c.keyHost != "" && c.keyHost != hostOf(f)
}

// moveKey is the person saying that the key is for the address now in the form.
func (c *connectDialog) moveKey(ui.Msg) error {
	c.keyHost = hostOf(c.host.Form())
	c.host.Focus("model-name")
	return nil
}

func (c *connectDialog) check(ui.Msg) error {
	f := c.host.Form()
	e, err := c.endpoint(f)
	if err != nil {
		return err
	}
	c.checking.Cancel()
	c.addressChosen = true
	c.settleKey(f)
	c.status = "Checking…"
	c.checking = c.Start(model.Job{Endpoint: e}, func(news model.News) {
		if c.listed, c.status = news.Models, ""; news.Failure != nil {
			c.host.ShowProblem(news.Failure.Error())
			return
		}
		c.status = "Connected. It lists " + prose.Count(len(c.listed), "model") + ui.Either(e.Model == "", ".", ", and "+e.Model+" answers.")
		if e.Model == "" && len(c.listed) == 1 {
			f["model"] = c.listed[0]
		}
	})
	return nil
}

// Private keeps the typing out of storage, since a key may be pasted into any field.
func (*connectDialog) Private() {}

func (c *connectDialog) Stop() { c.checking.Cancel() }

// forget removes the model, and its key unless another model has the same base URL.
func (c *connectDialog) forget(ui.Msg) error {
	if c.host.Close(); c.editing != nil {
		c.change(func() { c.remove(c.editing.Digest()) })
	}
	return nil
}

func (s *Service) remove(digest string) {
	s.stored.Endpoints = slices.DeleteFunc(s.stored.Endpoints, func(e *model.Endpoint) bool { return e.Digest() == digest })
}

var workspaceField = ui.Field{Name: "workspace", Label: "Workspace", Placeholder: "wrkspc_…", Help: "Only for a key that is not tied to one workspace."}

var moreSettings = []ui.Field{
	guidedSetting,
	{Name: "text_mode", Tick: true, Label: "Text mode", Help: "For a model without tool calling: the tools are described in the prompt."},
	{Name: "no_stream", Tick: true, Label: "Ask for each reply whole", Help: "For an endpoint that cannot stream."},
	{Name: "responses", Tick: true, Label: "Responses API", Help: "Models that are known to need it get it anyway."},
	{Name: "temperature", Label: "Temperature", Placeholder: "The provider's own"},
	{Name: "max_tokens", Label: "Output limit, in tokens", Placeholder: ui.Text(model.DefaultMaxTokens)},
	{Name: "idle_seconds", Label: "Idle timeout, in seconds", Placeholder: ui.Text(model.DefaultIdleSeconds)},
	{Name: "token_cap", Label: "Token cap for a run", Help: "For every model. 0 is no cap."},
	{Name: "price_in", Label: "Input price", Help: "Dollars for a million tokens, where the provider gives no cost."},
	{Name: "price_out", Label: "Output price"},
}

func (c *connectDialog) endpoint(f ui.Form) (e model.Endpoint, err error) {
	numbers := map[string]float64{}
	for _, setting := range moreSettings {
		if typed := strings.TrimSpace(f[setting.Name]); !setting.Tick && typed != "" {
			n, isNumber := value.Number(strings.TrimPrefix(typed, "$"))
			if numbers[setting.Name] = n; !isNumber || n < 0 || n > 1e9 {
				return e, fmt.Errorf("%s: expected a number from 0, not %q", strings.ToLower(setting.Label), prose.Clip(typed, 30))
			}
		}
	}
	e = model.Endpoint{
		BaseURL: f["base_url"], Model: f["model"], Key: ui.Either(c.keyIsForAnother(f), "", c.key), TextMode: f["text_mode"] == "true", NoStream: f["no_stream"] == "true",
		Guided: f["guided"] == "true", Responses: f["responses"] == "true", MaxTokens: int(numbers["max_tokens"]), IdleSeconds: int(numbers["idle_seconds"]),
	}
	if f["provider"] == "anthropic" {
		e.Workspace = f["workspace"]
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

func (*connectDialog) Topic() ui.Topic { return ui.AboutModels }

func (c *connectDialog) Title() string {
	return ui.Either(c.editing == nil, "Connect a model", "Model settings")
}

func (c *connectDialog) Body(f ui.Form) templ.Component {
	providers := []ui.Choice{{Value: "", Label: "Another OpenAI-compatible endpoint"}}
	for _, p := range model.Providers() {
		providers = append(providers, ui.Choice{Value: p.ID, Label: p.Name})
	}
	address, _ := model.BaseURL(f["base_url"])
	return connectForm(c, providers, f, c.keys[address] != "")
}

func (c *connectDialog) Submit(f ui.Form) error {
	e, err := c.endpoint(f)
	if err != nil {
		return err
	} else if e.Model == "" {
		return errors.New("name a model; Check the connection lists them")
	}
	var tokenCap *int
	if typed := strings.TrimSpace(f["token_cap"]); typed != "" {
		tokens, _ := value.Number(typed) // endpoint has checked it
		tokenCap = new(int(tokens))
	}
	typedKey, kept := e.Key, cmp.Or(c.Find(e.Digest()), c.editing, &model.Endpoint{})
	e.Key = ""
	replaced := kept.Digest()
	c.change(func() {
		key := cmp.Or(typedKey, c.keys[e.BaseURL])
		c.keys, c.stored.Keys = withKey(c.keys, e.BaseURL, key), withKey(c.stored.Keys, e.BaseURL, ui.Either(f["remember"] == "true", key, ""))
		*kept, c.stored.TokenCap = e, tokenCap
		if !c.Has(kept) {
			c.remove(replaced)
			c.stored.Endpoints = append(c.stored.Endpoints, kept)
		}
	})
	if user, is := c.host.Screen().(User); is {
		return user.UseModel(e.Digest())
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
