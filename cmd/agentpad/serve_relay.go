package main

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/agentpad/agentpad/internal/model/client"
	"github.com/agentpad/agentpad/internal/server/relay"
	"github.com/agentpad/agentpad/internal/server/relay/boltledger"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// relayFlags are the settings of the model that a class shares.
type relayFlags struct {
	spec   string
	config relay.Config
	model  modelFlags
	// settings are the flags that mean nothing without --relay.
	settings *pflag.FlagSet
}

func (f *relayFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.spec, "relay", "", "let a class use the model `NAME@PROVIDER`, with your key kept on this server")
	var holder cobra.Command
	f.model.register(&holder)
	f.settings = holder.Flags()
	f.settings.IntVar(&f.config.Budget, "relay-budget", relay.DefaultBudget, "the `TOKENS` that the whole class may use")
	f.settings.IntVar(&f.config.LearnerBudget, "relay-learner-budget", relay.DefaultLearnerBudget, "the `TOKENS` that each learner may use")
	f.settings.IntVar(&f.config.Slots, "relay-slots", relay.DefaultSlots, "ask the model `N` things at one time; the rest queue")
	f.settings.VisitAll(func(flag *pflag.Flag) {
		if flag.Name != "token-cap" { // that is for one run, which the server knows nothing of
			cmd.Flags().AddFlag(flag)
		}
	})
}

// check reads the flags, and reports whether they ask for a relay.
func (f *relayFlags) check(cmd *cobra.Command) (wanted bool, err error) {
	if !cmd.Flags().Changed("relay") {
		f.settings.VisitAll(func(flag *pflag.Flag) {
			if flag.Changed {
				err = fmt.Errorf("--%s needs --relay NAME@PROVIDER", flag.Name)
			}
		})
		return false, err
	}
	if f.spec == "" {
		return true, errors.New("--relay needs a model, as in --relay qwen3@ollama")
	}
	if f.config.Upstream, err = f.model.endpoint(cmd, f.spec); err != nil {
		return true, err
	}
	f.config.HTTP = client.Native().HTTP
	return true, f.config.Check()
}

// open fails where short links would only warn: with no store, nothing would hold the budget.
func (f *relayFlags) open(dir string) (r *relay.Relay, stop func(), err error) {
	if dir == "" {
		dir, err = defaultData()
	}
	var store *boltledger.Store
	if err == nil {
		store, err = boltledger.Open(dir)
	}
	if err == nil {
		if r, err = relay.New(f.config, store); err != nil {
			store.Close()
		}
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the relay cannot keep its budgets: %w. For another folder, pass --data DIR", err)
	}
	return r, func() {
		r.Stop()
		store.Close()
	}, nil
}

// greeting tells the teacher what to do next.
func (f *relayFlags) greeting(r *relay.Relay, listening *net.TCPAddr) string {
	host, caveat := listening.IP, ""
	if host.IsUnspecified() {
		addresses, _ := net.InterfaceAddrs() // with none, the links are for this computer
		host, caveat = addressForOthers(addresses), "If your class knows this computer by another name, put that in each link before you open it."
	}
	if host.IsLoopback() {
		caveat = fmt.Sprintf("Only this computer can open these links. For a class, add --addr 0.0.0.0:%d, or put a proxy in front.", listening.Port)
	}
	page := "http://" + net.JoinHostPort(host.String(), strconv.Itoa(listening.Port)) + "/"
	code, teacher := r.Secrets()
	e := f.config.Upstream
	if r.Closed() {
		caveat += "\nThe relay is closed, as you left it. Reopen it on the usage page."
	}
	if warning := f.config.Warning(); warning != "" {
		caveat += "\nWarning: " + warning + " Raise --relay-learner-budget or --relay-budget, or lower --max-tokens."
	}
	return fmt.Sprintf(`
Your class shares %s at %s: %s tokens for each learner, and %s in all.

  Give out this link to the playground:  %[5]s#relay=%[6]s&play
  Or make a class link, with lessons:    %[5]s#relay=%[6]s&teach
  For you alone, to see usage or close:  %[5]srelay/?key=%[7]s

%[8]s
`, e.Model, e.Host(), prose.Thousands(f.config.LearnerBudget), prose.Thousands(f.config.Budget), page, code, teacher, caveat)
}

// addressForOthers is this computer's first IPv4 address on a network, or else loopback.
func addressForOthers(addresses []net.Addr) net.IP {
	i := slices.IndexFunc(addresses, func(a net.Addr) bool {
		network, is := a.(*net.IPNet)
		return is && network.IP.To4() != nil && network.IP.IsGlobalUnicast()
	})
	if i < 0 {
		return net.IPv4(127, 0, 0, 1)
	}
	return addresses[i].(*net.IPNet).IP
}
