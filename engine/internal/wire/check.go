package wire

type checkMemory struct{}

func (s *Server) check(verb string, r *request) (any, *failure) {
	return nil, r.unknownOp()
}
