// Package weights keeps the files of the models that run inside the page: what is on
// offer, what the device can hold, and downloads that can be resumed. It runs in the model worker.
package weights

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Record is what a [Store] knows of a file.
type Record struct {
	model.Weights
	// ETag tells whether the rest of a download is of the same file as its start.
	ETag string `json:"etag,omitempty"`
}

// Store is the browser's storage.
type Store interface {
	Records() ([]Record, error)
	// Add keeps the piece that ends at r.Kept, and r with it: both or neither.
	Add(r Record, piece []byte) error
	Remove(name string) error
}

// Runtime runs models.
type Runtime interface {
	Device() Device
	// Load fetches the runtime if need be, loads a model, and times it on a short prompt.
	Load(ctx context.Context, name string) (Speed, error)
}

// Keeper does the jobs about weights.
type Keeper struct {
	Store   Store
	Runtime Runtime
	// HTTP follows redirects. It is never given a key.
	HTTP interface {
		Do(*http.Request) (*http.Response, error)
	}
	// Site is the address of the page's folder, with a slash at its end.
	Site string
}

const hub = "https://huggingface.co/"

// listed are open models (Apache-2.0) that follow instructions well for their size, and fit the runtime.
var listed = []model.Weights{
	{
		Name: "granite-4.0-350m-Q8_0", Size: 378_138_016, Source: hub + "ibm-granite/granite-4.0-350m-GGUF/resolve/main/granite-4.0-350m-Q8_0.gguf",
		About: "By IBM, from huggingface.co. The quickest, and often wrong.",
	},
	{
		Name: "Qwen3-1.7B-Q4_K_M", Size: 1_107_409_472, Source: hub + "unsloth/Qwen3-1.7B-GGUF/resolve/main/Qwen3-1.7B-Q4_K_M.gguf",
		About: "By Alibaba, from huggingface.co. Trained to call tools.",
	},
	{
		Name: "SmolLM3-3B-Q4_K_M", Size: 1_915_305_312, Source: hub + "ggml-org/SmolLM3-3B-GGUF/resolve/main/SmolLM3-Q4_K_M.gguf",
		About: "By Hugging Face, from huggingface.co. The largest that fits.",
	},
}

// Do does a job, and gives the shelf as it then stands, even if the job failed. report hears how a download goes.
func (k *Keeper) Do(ctx context.Context, job model.WeightsJob, report func(model.Progress)) (*model.Shelf, error) {
	var speed Speed
	var err error
	switch job.Name = nameOf(job.Name); job.Do {
	case model.FetchWeights:
		err = k.fetch(ctx, job.Weights, report)
	case model.RemoveWeights:
		err = k.Store.Remove(job.Name)
	case model.LoadWeights:
		speed, err = k.Runtime.Load(ctx, job.Name)
	}
	shelf, listErr := k.shelf(ctx)
	shelf.Speed = speed.String()
	return shelf, cmp.Or(err, listErr)
}

// nameOf is the name of the model in a file.
func nameOf(file string) string {
	if strings.HasSuffix(strings.ToLower(file), ".gguf") {
		file = file[:len(file)-len(".gguf")]
	}
	return prose.Clip(file, limits.NameLength)
}

// shelf has the site's own models first, then the listed ones, then any others that are kept.
func (k *Keeper) shelf(ctx context.Context) (*model.Shelf, error) {
	device := k.Runtime.Device()
	shelf := &model.Shelf{Device: device.String()}
	index := func(name string) int {
		return slices.IndexFunc(shelf.Models, func(w model.Weights) bool { return w.Name == name })
	}
	for _, w := range append(k.offeredBySite(ctx), listed...) {
		if index(w.Name) < 0 {
			shelf.Models = append(shelf.Models, w)
		}
	}
	records, err := k.Store.Records()
	for _, r := range records {
		if i := index(r.Name); i >= 0 {
			shelf.Models[i].Size, shelf.Models[i].Kept = r.Size, r.Kept
			continue
		}
		w := model.Weights{Name: r.Name, Size: r.Size, Kept: r.Kept, About: "From a file."}
		if !isPicked(r.Source) {
			w.About = "No longer on offer."
		} else if !w.Whole() {
			w.About = "From a file that was not copied to its end. Choose it again."
		}
		shelf.Models = append(shelf.Models, w)
	}
	for i := range shelf.Models {
		w := &shelf.Models[i]
		w.Outlook, w.Unfit = device.outlook(*w)
	}
	if err != nil {
		return shelf, model.Fail(model.Setup, "A private window may not allow it.", "The browser's storage cannot be read: %v.", err)
	}
	return shelf, nil
}

// isPicked reports whether a source is a file that the visitor chose. Its address lasts only as long as the page.
func isPicked(source string) bool { return strings.HasPrefix(source, "blob:") }

// Index is the file weights/index.json, in which a site offers models of its own.
type Index struct {
	Version int     `json:"agentpad_weights"`
	Files   []Offer `json:"files"`
}

// Offer is a file beside the [Index].
type Offer struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
}

// offeredBySite is empty for a site with no index, as most are.
func (k *Keeper) offeredBySite(ctx context.Context) (offers []model.Weights) {
	const mostBytes, mostFiles = 64 << 10, 20
	ctx, cancel := context.WithTimeout(ctx, indexTimeout)
	defer cancel()
	response, err := k.get(ctx, k.Site+"weights/index.json", nil)
	if err != nil {
		return nil
	}
	defer response.Body.Close()
	var index Index
	if json.NewDecoder(io.LimitReader(response.Body, mostBytes)).Decode(&index) != nil || index.Version != 1 {
		return nil
	}
	for _, file := range index.Files[:min(len(index.Files), mostFiles)] {
		if file.Size > 0 && nameOf(file.Name) != "" {
			offers = append(offers, model.Weights{Name: nameOf(file.Name), Size: file.Size, Source: k.Site + "weights/" + url.PathEscape(file.Name), About: "From this site."})
		}
	}
	return offers
}

func (k *Keeper) get(ctx context.Context, address string, header http.Header) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, fmt.Errorf("its address is not valid: %w", err)
	}
	if header != nil {
		request.Header = header
	}
	return k.HTTP.Do(request)
}
