package wire

type searchMemory struct{}

func (s *Server) search(verb string, r *request) (any, *failure) {
	return nil, r.unknownOp()
}
