import { render } from 'preact';
import { Avatar } from '../kit/ui/Avatar.tsx';
import '../kit/ui/theme.css';

render(<Avatar picture={0} />, document.body);
