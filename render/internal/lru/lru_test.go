package lru

import (
	"slices"
	"testing"
)

func TestTrimDropsWhatWasUsedLongestAgo(t *testing.T) {
	var dropped []string
	c := New[int](func(s string) { dropped = append(dropped, s) })
	c.Put(1, "a", 4)
	c.Put(2, "b", 4)
	c.Put(3, "c", 4)
	c.Put(3, "d", 2)
	if c.Trim(0); c.Cost() != 10 {
		t.Errorf("what was just used is not all kept: the cost is %d", c.Cost())
	}
	c.Get(1)
	c.Get(1)
	c.Trim(2)
	if want := []string{"c", "b"}; !slices.Equal(dropped, want) || c.Cost() != 6 {
		t.Errorf("dropped %v leaving cost %d, want %v and 6", dropped, c.Cost(), want)
	}
	if _, ok := c.Get(2); ok {
		t.Error("a dropped value is still there")
	}
	if v, _ := c.Get(3); v != "d" {
		t.Errorf("got %q, want the newer value", v)
	}
}
