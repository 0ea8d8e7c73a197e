package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"time"
)

const (
	tries          = 3
	pause          = 200 * time.Millisecond
	requestTimeout = 2 * time.Second
)

type shop struct {
	url    string
	client *http.Client
}

type request struct {
	method, path string
	body         any
	key          string // makes a write safe to repeat
}

// ask retries what may pass, and nothing else.
func (s shop) ask(ctx context.Context, r request) (object, *failure) {
	for try := range tries {
		time.Sleep(time.Duration(try) * pause)
		status, answer, err := s.send(ctx, r)
		if err == nil && status < http.StatusBadRequest {
			return answer, nil
		}
		log.Println(r.method, r.path, status, answer, err)
		if err == nil && status < http.StatusInternalServerError {
			return nil, refusal(answer)
		}
	}
	message := fmt.Sprintf("The shop did not answer in %d tries, so the result is unknown.", tries)
	return nil, &failure{Category: transient, Message: message, Attempts: tries}
}

func (s shop) send(ctx context.Context, r request) (status int, answer object, err error) {
	var body bytes.Buffer
	if r.body != nil {
		if err := json.NewEncoder(&body).Encode(r.body); err != nil {
			return 0, nil, err
		}
	}
	outgoing, err := http.NewRequestWithContext(ctx, r.method, s.url+r.path, &body)
	if err != nil {
		return 0, nil, err
	}
	if r.key != "" {
		outgoing.Header.Set("Idempotency-Key", r.key)
	}
	response, err := s.client.Do(outgoing)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	err = json.NewDecoder(response.Body).Decode(&answer)
	return response.StatusCode, answer, err
}
