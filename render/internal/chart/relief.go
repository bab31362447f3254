package chart

type relief struct{}

func (ch *Chart) survey() *relief { return &relief{} }
