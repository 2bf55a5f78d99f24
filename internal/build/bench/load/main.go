// Command load plays a class of 200 against the "agentpad serve" at the address
// given, and prints the figures as JSON. All at once, each student loads the
// page and makes five short links; then each opens the five of the next student.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

const students, linksEach = 200, 5

type student struct {
	address        string
	client         *http.Client
	fragments, ids []string
	took           map[string][]float64 // milliseconds, by kind of request
	errors, opened int
}

// ask counts any failure, and returns nothing then.
func (s *student) ask(kind, method, path, body string) string {
	request := must(http.NewRequest(method, s.address+path, strings.NewReader(body)))
	if kind == "asset" {
		request.Header.Set("Accept-Encoding", "br")
	}
	began := time.Now()
	answer, err := fetch(s.client, request)
	s.took[kind] = append(s.took[kind], time.Since(began).Seconds()*1000)
	if err != nil {
		log.Print(err)
		s.errors++
	}
	return answer
}

func fetch(client *http.Client, request *http.Request) (string, error) {
	response, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode >= http.StatusMultipleChoices {
		return "", fmt.Errorf("%s: %s %s", request.URL, response.Status, answer)
	}
	return string(answer), err
}

var assets = regexp.MustCompile(`assets/[\w.-]+`)

func (s *student) loadAndShare() {
	for _, asset := range assets.FindAllString(s.ask("page", http.MethodGet, "", ""), -1) {
		s.ask("asset", http.MethodGet, asset, "")
	}
	for _, fragment := range s.fragments {
		var made struct{ ID string }
		_ = json.Unmarshal([]byte(s.ask("make", http.MethodPost, "api/links", fragment)), &made) // without an ID it counts as lost
		s.ids = append(s.ids, made.ID)
	}
}

func (s *student) open(other *student) {
	for i, id := range other.ids {
		s.ask("open", http.MethodGet, "s/"+id, "")
		if s.ask("open", http.MethodGet, "api/links/"+id, "") == other.fragments[i] {
			s.opened++
		}
	}
}

func enrol(address, scenario string) (class []*student) {
	run := link.Run{Session: session.New(must(scenarios.Builtin(scenario))), Text: string(must(scenarios.Source(scenario)))}
	run.Run()
	for seat := range students {
		s := &student{address: address, client: &http.Client{Transport: &http.Transport{}, Timeout: time.Minute}, took: map[string][]float64{}}
		for i := range linksEach {
			run.View = map[string]string{"seat": strconv.Itoa(seat*linksEach + i)}
			s.fragments = append(s.fragments, must(link.Encode(run)))
		}
		class = append(class, s)
	}
	return class
}

func together(work func(seat int)) {
	var all sync.WaitGroup
	for seat := range students {
		all.Go(func() { work(seat) })
	}
	all.Wait()
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: load http://HOST:PORT/ SCENARIO")
	}
	class, began := enrol(os.Args[1], os.Args[2]), time.Now()
	together(func(seat int) { class[seat].loadAndShare() })
	together(func(seat int) { class[seat].open(class[(seat+1)%students]) })
	figures := map[string]float64{"seconds": time.Since(began).Seconds(), "lost": students * linksEach}
	took := map[string][]float64{}
	for _, s := range class {
		figures["errors"] += float64(s.errors)
		figures["lost"] -= float64(s.opened)
		for kind, times := range s.took {
			took[kind] = append(took[kind], times...)
			figures["requests"] += float64(len(times))
		}
	}
	for kind, times := range took {
		slices.Sort(times)
		figures[kind] = times[len(times)*99/100]
	}
	must(os.Stdout.Write(must(json.Marshal(figures))))
}
