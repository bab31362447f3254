package rules

import (
	"encoding/json"
	"testing"
)

func TestARecordIsWhatEncodingJSONWouldWrite(t *testing.T) {
	const awkward = "a \"b\" <é>\n\\"
	var w jsonWriter
	w.quote(awkward)
	if want, _ := json.Marshal(awkward); string(w.text) != string(want) {
		t.Errorf("got %s, want %s", w.text, want)
	}

	record, _ := recordedGame(t, Options{Setup: "1939", Seed: 1}).MarshalJSON()
	var values any
	if err := json.Unmarshal(record, &values); err != nil {
		t.Fatal(err)
	}
	if want, _ := json.Marshal(values); string(record) != string(want) {
		t.Errorf("got  %s\nwant %s", record, want)
	}
}
